import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import { dateOf } from "../../../rules/index.ts";

const PLACES = ["first", "second", "third", "fourth"] as const;

type Length = "date" | "day";

/** travel.calendar: "año 1, día 310, 21:00", or as a `day` without the year. Intl knows no day of 28 hours. */
export function clockText(clock: number, t: TFunction, length: Length = "date"): string {
  const { year, day, hour, minute } = dateOf(clock);
  return t(`words.clock.${length}`, { year, day, time: `${hour}:${String(minute).padStart(2, "0")}` });
}

/** damage.recovery: how long the roll at this place among a day's four takes. */
export function recoveryLength(step: number, t: TFunction): string {
  return t(`words.recovery.${PLACES[step] ?? "first"}`);
}

export function useClockText(): (clock: number, length?: Length) => string {
  const { t } = useTranslation();
  return (clock, length) => clockText(clock, t, length);
}
