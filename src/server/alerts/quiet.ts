import type { AlertChoices } from "../../contract/site/alerts.ts";
import { MINUTE } from "../common/time.ts";

export type QuietHours = Pick<AlertChoices, "quiet" | "timeZone">;

const MINUTES_A_DAY = 24 * 60;
/** Time to answer before going to bed. */
const BEFORE_QUIET = 30 * MINUTE;

/** When the quiet hours that `time` falls in are over; `time` itself if it falls in none. */
export function afterQuiet(hours: QuietHours, time: number): number {
  return quietAround(hours, time)?.end ?? time;
}

/** Shortly before the quiet hours that `time` falls in; `time` itself if it falls in none. */
export function beforeQuiet(hours: QuietHours, time: number): number {
  const start = quietAround(hours, time)?.start;
  if (start === undefined) return time;
  // On the night that clocks go back, they began an hour earlier than the clock on the wall suggests.
  return (quietAround(hours, start - MINUTE)?.start ?? start) - BEFORE_QUIET;
}

/** The first time from `time` on that the clock on the wall strikes this hour. */
export function nextHour(timeZone: string, hour: number, time: number): number {
  return afterQuiet({ timeZone, quiet: { from: hour * 60 + 1, to: hour * 60 } }, time);
}

function quietAround({ quiet, timeZone }: QuietHours, time: number): { start: number; end: number } | null {
  if (!quiet) return null;
  const [hour = 0, minute = 0] = new Date(time)
    .toLocaleTimeString("en-GB", { timeZone, hourCycle: "h23" })
    .split(":")
    .map(Number);
  const sinceStart = (minuteOfDay: number): number =>
    ((minuteOfDay - quiet.from + MINUTES_A_DAY) % MINUTES_A_DAY) * MINUTE;
  const [gone, length] = [sinceStart(hour * 60 + minute), sinceStart(quiet.to)];
  const start = time - (time % MINUTE) - gone;
  return gone < length ? { start, end: start + length } : null;
}
