import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Problem } from "../api/request.ts";
import { capital } from "./capital.ts";

/**
 * What some problems say; empty until the refusals' texts have loaded, which the first refusal asks for. Being offline
 * can always be said, and is also why those would fail to load.
 */
export function useProblemText(problems: readonly Problem[]): string {
  const { t } = useTranslation();
  const refused = problems.some(({ code }) => code !== "offline");
  const { data, isError } = useQuery({
    queryKey: ["code", "refusals"],
    queryFn: async () => (await import("./refusal-text.ts")).refusalText,
    enabled: refused,
    staleTime: "static",
  });
  if (data) return [...new Set(problems.map((problem) => capital(data(problem, t))))].join(" ");
  return problems.length > 0 && (isError || !refused) ? t("refusals.offline") : "";
}
