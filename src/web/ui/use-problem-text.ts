import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { capital } from "./format.ts";
import { type Problem, problemsOf } from "./problems.ts";

/**
 * What some problems say; empty until the refusals' texts have loaded, which the first refusal asks for. Being offline
 * or outdated can always be said, and is also why those would fail to load.
 */
export function useProblemText(problems: readonly Problem[]): string {
  const { t } = useTranslation();
  const refused = problems.some(({ code }) => code !== "offline" && code !== "outdated");
  const { data, error } = useQuery({
    queryKey: ["code", "refusals"],
    queryFn: async () => (await import("./refusal-text.ts")).refusalText,
    enabled: refused,
    staleTime: "static",
  });
  if (data) return [...new Set(problems.map((problem) => capital(data(problem, t))))].join(" ");
  if (problems.length === 0 || (refused && !error)) return "";
  const [cause] = refused ? problemsOf(error) : problems;
  return t(cause?.code === "outdated" ? "refusals.outdated" : "refusals.offline");
}
