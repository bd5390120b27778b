import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOpenDrawer } from "../game/drawers.tsx";
import { useTable } from "../game/table.tsx";
import { useOpenRule } from "../rules/RuleChip.tsx";
import { capital } from "../ui/capital.ts";
import { useClockText } from "../ui/clock.ts";
import { lazy } from "../ui/lazy.tsx";
import styles from "./GameNav.module.css";

const ClockDrawer = lazy(async () => ({ default: (await import("../gm/ClockDrawer.tsx")).ClockDrawer }));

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
