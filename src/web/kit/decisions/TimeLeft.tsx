import { Clock, Pause } from "lucide-react";
import { type ReactNode, useEffect, useReducer } from "react";
import { useTranslation } from "react-i18next";
import { Chip } from "../../ui/Chip.tsx";
import { useFormat } from "../../ui/format.ts";

const TICK_MS = 30_000;

interface TimeLeftProps {
  readonly deadline: number | null;
  readonly pausedAt: number | null;
  /** Shows the time alone, where room is short. */
  readonly brief?: boolean;
  /** Words alone, and no chip. */
  readonly plain?: boolean;
}

export function TimeLeft({ deadline, pausedAt, brief, plain }: TimeLeftProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (deadline === null) return null;
  const time = format.duration(deadline - (pausedAt ?? Date.now()));
  const text = t(pausedAt === null ? "decisions.timeLeft" : "decisions.paused", { time });
  if (plain) return <span>{text}</span>;
  return (
    <Chip tone="waiting" icon={pausedAt === null ? Clock : Pause}>
      <span className={brief ? "visually-hidden" : undefined}>{text}</span>
      {brief && <span aria-hidden>{time}</span>}
    </Chip>
  );
}
