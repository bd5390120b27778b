import type { AlertChoices } from "../../contract/alerts.ts";
import { MINUTE } from "../time.ts";

const MINUTES_A_DAY = 24 * 60;

/** When the quiet hours that `now` falls in are over; `now` itself if it falls in none. */
export function afterQuiet({ quiet, timeZone }: Pick<AlertChoices, "quiet" | "timeZone">, now: number): number {
  if (!quiet) return now;
  const [hour = 0, minute = 0] = new Date(now)
    .toLocaleTimeString("en-GB", { timeZone, hourCycle: "h23" })
    .split(":")
    .map(Number);
  const since = (start: number, end: number): number => (end - start + MINUTES_A_DAY) % MINUTES_A_DAY;
  const left = since(quiet.from, quiet.to) - since(quiet.from, hour * 60 + minute);
  return left > 0 ? now - (now % MINUTE) + left * MINUTE : now;
}
