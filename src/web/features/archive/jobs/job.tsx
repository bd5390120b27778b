import { Hourglass, type LucideIcon, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { noticeSignOut } from "../../../client/query-client.ts";
import { Button } from "../../../ui/Button.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import { type Problem, problemsOf } from "../../../ui/problems.ts";
import styles from "./JobButton.module.css";

type Obstacle = "rate-limited" | "offline";

interface Progress {
  readonly text: string;
  /** From 0 to 1, if the whole is known. */
  readonly fraction?: number;
  /** What holds it up, until it next gets further. */
  readonly waiting?: Obstacle;
}

/** What long work is handed. */
export interface Watch {
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
  readonly wait: (obstacle: Obstacle) => void;
}

export interface Job<Outcome> {
  readonly progress: Progress | null;
  readonly outcome: Outcome | null;
  readonly problems: readonly Problem[];
  readonly start: (work: (watch: Watch) => Promise<Outcome>) => void;
  readonly cancel: () => void;
}

const IDLE = { progress: null, outcome: null, problems: [] };

/** Long work, one at a time, which is cancelled when its screen is left. */
export function useJob<Outcome>(): Job<Outcome> {
  const [state, setState] = useState<Pick<Job<Outcome>, keyof typeof IDLE>>(IDLE);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setState(IDLE);
  }

  function start(work: (watch: Watch) => Promise<Outcome>): void {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (now: Partial<typeof state>): void => void (signal.aborted || setState({ ...IDLE, ...now }));
    let latest: Progress = { text: "" };
    const report = (progress: Progress): void => {
      latest = progress;
      show({ progress });
    };
    work({ signal, report, wait: (waiting) => show({ progress: { ...latest, waiting } }) }).then(
      (outcome) => show({ outcome }),
      (error: unknown) => {
        noticeSignOut(error);
        show({ problems: problemsOf(error) });
      },
    );
  }

  return { ...state, start, cancel };
}

const WAIT_MS = 3_000;

/** One step of long work. It outwaits the limit on requests and a lost connection, so the steps before it are not lost. */
export async function patiently<Value>({ signal, wait }: Watch, step: () => Promise<Value>): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await step();
    } catch (error) {
      const code = problemsOf(error)[0]?.code;
      if (code !== "rate-limited" && code !== "offline") throw error;
      wait(code);
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    }
  }
}

export function JobProgress({ progress: { text, fraction, waiting } }: { progress: Progress }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <label className={styles.progress}>
        {text}
        <progress value={fraction} />
      </label>
      {waiting && (
        <Notice tone="waiting" icon={Hourglass}>
          {t(`archive.waiting.${waiting}`)}
        </Notice>
      )}
    </>
  );
}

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
      {progress && <JobProgress progress={progress} />}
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
