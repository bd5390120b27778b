import type { Circumstance, TermsView } from "../../contract/rolls/task.ts";
import type { Roll } from "./roll.ts";

interface Failed {
  readonly terms: TermsView;
  readonly setAside: readonly Circumstance[];
}

/** task.retry: a failed task again, with the circumstances that an intrusion had set aside. */
export function retryRoll({ terms, setAside }: Failed): Extract<Roll, { kind: "task" }> {
  return {
    kind: "task",
    terms: { ...terms, circumstances: [...terms.circumstances, ...setAside] },
    retry: terms.sealed || terms.retry === "effort",
  };
}
