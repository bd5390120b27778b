import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { compiled } from "../../contract/common/compiled.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal, RefusalCode } from "../../contract/common/refusals.ts";
import { codeOf, isFailedWrite } from "../db/data-error.ts";
import { refuse } from "./routes.ts";

/** Fastify's way from a validator to the error handler is an Error. */
class InvalidInput extends Error {
  readonly problems: readonly Refusal[];

  constructor(problems: readonly Refusal[]) {
    super("The request does not match its schema");
    this.problems = problems;
  }
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const parsed = compiled(schema).safeParse(data, { reportInput: true });
    return parsed.success ? { value: parsed.data } : { error: new InvalidInput(problemsOf(parsed.error.issues)) };
  };

const BY_STATUS: Readonly<Record<number, RefusalCode>> = {
  403: "forbidden",
  404: "not-found",
  413: "too-large",
  414: "not-found",
  415: "unsupported-media",
};

/** Gives what Fastify and its plugins throw the shape of every other refusal. */
export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const [first = refusalFor(error), ...others] = error instanceof InvalidInput ? error.problems : [];
  if (first.code === "server-error" || first.code === "storage-full")
    request.log.error({ err: error, req: request }, "request failed");
  reply.send(refuse(reply, first, others));
}

function refusalFor(error: FastifyError): Refusal {
  if (isFailedWrite(codeOf(error))) return { code: "storage-full" };
  const status = error.statusCode ?? 500;
  return { code: status >= 500 ? "server-error" : (BY_STATUS[status] ?? "invalid-input") };
}

type Issue = z.core.$ZodIssue;

/** One problem for each field at fault. The issues must come from parsing with `reportInput`. */
function problemsOf(issues: readonly Issue[]): Refusal[] {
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
