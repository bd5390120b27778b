import { CircleAlert, type LucideIcon, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../client/paths.ts";
import type { Problem } from "../client/request.ts";
import { Button, LinkButton } from "./Button.tsx";
import styles from "./States.module.css";
import { useProblemText } from "./use-problem-text.ts";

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
        <LinkButton href={paths.home}>{t("common.home")}</LinkButton>
      )}
    </div>
  );
}
