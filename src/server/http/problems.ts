import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";

type Issue = z.core.$ZodIssue;

/** One problem for each field at fault. The issues must come from parsing with `reportInput`. */
export function problemsOf(issues: readonly Issue[]): Refusal[] {
  const byField = new Map<string, Refusal>();
  for (const issue of issues) {
    if (byField.size === LIMITS.listItems) break;
    const field = issue.path.join(".");
    // A huge number is also past the safe integers, but the field's own limit says more.
    const unsafeInteger = "origin" in issue && issue.origin === "int";
    if (!unsafeInteger && !byField.has(field)) byField.set(field, { ...problemOf(issue), field: field || undefined });
  }
  return [...byField.values()];
}

function problemOf(issue: Issue): Refusal {
  if (issue.input === undefined || issue.input === null || issue.input === "") return { code: "required" };
  switch (issue.code) {
    case "invalid_type":
      return { code: issue.expected === "int" || issue.expected === "number" ? "not-a-whole-number" : "invalid-input" };
    case "too_small":
      if (issue.origin === "array") return { code: "required" };
      return { code: issue.origin === "string" ? "too-short" : "too-small", params: { limit: Number(issue.minimum) } };
    case "too_big": {
      const params = { limit: Number(issue.maximum) };
      if (issue.origin === "array") return { code: "too-many", params };
      return { code: issue.origin === "string" ? "too-long" : "too-big", params };
    }
    case "invalid_format":
      return { code: issue.format === "email" ? "invalid-email" : "invalid-input" };
    default:
      return { code: "invalid-input" };
  }
}
