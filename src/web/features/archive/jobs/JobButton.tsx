import { Hourglass, type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../ui/Button.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import styles from "./JobButton.module.css";
import type { Job } from "./use-job.ts";

interface JobButtonProps {
  readonly job: Omit<Job<unknown>, "start">;
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
}

/** One button starts the work and cancels it, so the focus stays where it was. */
export function JobButton({ job: { progress, problems, cancel }, icon, label, onClick }: JobButtonProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {progress && (
        <label className={styles.progress}>
          {progress.text}
          <progress value={progress.fraction} />
        </label>
      )}
      {progress?.waiting && (
        <Notice tone="waiting" icon={Hourglass}>
          {t(`archive.waiting.${progress.waiting}`)}
        </Notice>
      )}
      <Problems problems={problems} />
      <Button
        look={progress ? "secondary" : "primary"}
        icon={progress ? X : icon}
        onClick={progress ? cancel : onClick}
      >
        {progress ? t("archive.cancel") : label}
      </Button>
    </>
  );
}
