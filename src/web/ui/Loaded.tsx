import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Problem, problemsOf } from "../client/request.ts";
import { Failed, Loading } from "./States.tsx";

/** The problems that trying again may cure. */
export const PASSING: readonly (Problem["code"] | undefined)[] = ["offline", "server-error", "rate-limited"];

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  readonly children: (data: Data) => ReactNode;
}

/** A query's data, which stays on show if a later refresh fails; until there is any, its loading or error state. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  const [problem] = problemsOf(query.error);
  if (!PASSING.includes(problem?.code)) return <Failed problem={problem} />;
  return <Failed problem={problem} onRetry={() => void query.refetch()} />;
}
