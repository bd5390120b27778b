import type { Refusal, RefusalCode } from "../../contract/common/refusals.ts";

/** A refusal, the failure to reach the server at all, or code that this page can get only by reloading. */
export interface Problem extends Omit<Refusal, "code"> {
  readonly code: RefusalCode | "offline" | "outdated";
}

export class RequestError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems[0]?.code);
    this.problems = problems;
  }
}

export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof RequestError ? error.problems : [{ code: "server-error" }];
}

/** The problems that trying again may cure. */
export const PASSING: readonly (Problem["code"] | undefined)[] = ["offline", "server-error", "rate-limited"];

export interface Submission {
  readonly busy: boolean;
  readonly problems: readonly Problem[];
}

/** The state of a form that has a step of its own before its request. */
export function together(first: Submission | undefined, request: Submission): Submission {
  if (!first) return request;
  return { busy: first.busy || request.busy, problems: (first.problems.length > 0 ? first : request).problems };
}
