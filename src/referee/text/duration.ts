import { dateOf } from "../../rules/index.ts";

/** travel.calendar: a length of the game's time, in its own years and days. */
export function duration(minutes: number, language: string): string {
  const { year, day, hour, minute } = dateOf(minutes);
  const parts = Object.entries({ year: year - 1, day: day - 1, hour, minute })
    .filter(([unit, count]) => count > 0 || (unit === "minute" && minutes === 0))
    .map(([unit, count]) => count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }));
  return new Intl.ListFormat(language).format(parts);
}
