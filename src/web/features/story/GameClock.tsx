import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../client/table.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { useOpenRule } from "../../kit/rules/RuleChip.tsx";
import { capital } from "../../ui/capital.ts";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./GameNav.module.css";

const ClockDrawer = lazy(async () => ({ default: (await import("../world/ClockDrawer.tsx")).ClockDrawer }));

/** The game's date. It opens the clock for the GM, and for a player the calendar's rule. */
export function GameClock(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const openRule = useOpenRule();
  const clockText = useClockText();
  return (
    <button
      type="button"
      className={styles.clock}
      data-settable={gm}
      onClick={() => (gm ? open((close) => <ClockDrawer onClose={close} />) : openRule("travel.calendar"))}
    >
      <CalendarClock size={18} aria-hidden />
      <span className="visually-hidden">{t(gm ? "frame.setClock" : "frame.clock")}</span>
      {capital(clockText(view.header.clock))}
    </button>
  );
}
