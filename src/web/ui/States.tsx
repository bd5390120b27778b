import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, type LucideIcon, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, LinkButton } from "./Button.tsx";
import { useProblemText } from "./ProblemText.tsx";
import { PASSING, type Problem, problemsOf } from "./problems.ts";
import styles from "./States.module.css";

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <p role="status" className={styles.loading}>
      {t("common.loading")}
    </p>
  );
}

/** Says what to do first; the children are the way to do it. */
export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.state}>
      <Icon size={32} strokeWidth={1.5} aria-hidden />
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

export function ReloadButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button look="primary" onClick={() => location.reload()}>
      {t("frame.reload")}
    </Button>
  );
}

export function Failed({ problem, onRetry }: { problem: Problem | undefined; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation();
  const code = problem?.code ?? "server-error";
  const text = useProblemText([{ ...problem, code }]);
  const Icon = code === "offline" ? WifiOff : CircleAlert;
  return (
    <div role="alert" className={styles.state}>
      <Icon size={32} strokeWidth={1.5} aria-hidden />
      <p>{code === "offline" ? t("common.offline") : text}</p>
      {code === "outdated" ? (
        <ReloadButton />
      ) : onRetry && code !== "not-found" ? (
        <Button onClick={onRetry}>{t("common.retry")}</Button>
      ) : (
        <LinkButton href="/">{t("common.home")}</LinkButton>
      )}
    </div>
  );
}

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
