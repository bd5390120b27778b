import { useQuery } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Form.module.css";
import { capital } from "./format.ts";
import { loadTexts } from "./language.ts";
import { type Problem, problemsOf } from "./problems.ts";

/**
 * What some problems say; empty until the refusals' texts have loaded, which the first refusal asks for. Being offline
 * or outdated can always be said, and is also why those would fail to load.
 */
export function useProblemText(problems: readonly Problem[]): string {
  const { t } = useTranslation();
  const { isSuccess, error } = useQuery({
    queryKey: ["code", "refusals"],
    queryFn: () => loadTexts(["refusals"]).then(() => true),
    enabled: problems.some(({ code }) => code !== "offline" && code !== "outdated"),
    staleTime: "static",
  });
  const textOf = ({ code, params }: Problem): string => {
    if (code === "offline" || code === "outdated") return t(`common.problem.${code}`);
    if (isSuccess) return t(`refusals.${code}`, { defaultValue: code, ...params });
    if (!error) return "";
    return t(problemsOf(error)[0]?.code === "outdated" ? "common.problem.outdated" : "common.problem.offline");
  };
  return [...new Set(problems.map((problem) => capital(textOf(problem))))].join(" ").trim();
}

export const NONE: readonly Problem[] = [];

export const FormContext = createContext<{ all: readonly Problem[]; unplaced: readonly Problem[] }>({
  all: NONE,
  unplaced: NONE,
});

export function useFieldProblem(name: string): Problem | undefined {
  return use(FormContext).all.find(({ field }) => field === name);
}

export function Problems({ problems, id }: { problems: readonly Problem[]; id?: string }): ReactNode {
  const text = useProblemText(problems);
  if (!text) return null;
  return (
    <p id={id} role="alert" className={styles.problem} ref={reveal}>
      <CircleAlert size={16} aria-hidden />
      {text}
    </p>
  );
}

/** As a `ref`, brings what has just appeared into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
