import { tzOffset } from "@date-fns/tz";
import type { When } from "./source.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const DAY_FIRST =
  /(?<!\d)(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)\D{1,10}(\d\d?):(\d\d)(?::(\d\d))?(?!\d)(?: ?([ap])\.? ?m\b)?/i;
const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)? ?(Z|[+-]\d\d(?::?\d\d)?)?$/i;

/** Reads `7/3/2024, 21:05` as the 7th of March. */
export function readDayFirst(text: string, timeZone: string): When | null {
  const [, day, month, year, hour, minute, second = 0, half] = DAY_FIRST.exec(text) ?? [];
  if (!year) return null;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  const clock = clockOf([year.padStart(4, "20"), month, day, hours, minute, second].map(Number));
  return clock === null ? null : inZone(clock, timeZone);
}

/** With its own offset, if it has one. */
export function readIso(text: string, timeZone: string): When | null {
  const [, year, month, day, hour = 0, minute = 0, second = 0, fraction = "", offset] = ISO.exec(text) ?? [];
  const seconds = clockOf([year, month, day, hour, minute, second].map(Number));
  if (seconds === null) return null;
  const clock = seconds + Number(fraction.padEnd(3, "0").slice(0, 3));
  if (!offset) return inZone(clock, timeZone);
  const at = clock - (/z/i.test(offset) ? 0 : tzOffset(offset, new Date(clock)) * MINUTE);
  return at >= 0 ? { at } : null;
}

/** What a clock reads, as if it were in UTC; or null if no calendar has that day, or no post can. */
function clockOf(fields: readonly number[]): number | null {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields;
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && minute < 60 && second < 60;
  return exists && year > 1970 ? date.getTime() : null;
}

/** An hour that the clocks skipped is read as if they had not yet moved. */
function inZone(clock: number, timeZone: string): When {
  const offsetAt = (instant: number): number => tzOffset(timeZone, new Date(instant)) * MINUTE;
  const [before, after] = [clock - offsetAt(clock - DAY), clock - offsetAt(clock + DAY)];
  if (before === after || after + offsetAt(after) !== clock) return { at: before };
  return before + offsetAt(before) === clock ? { at: before, orAt: after } : { at: after };
}

/** As `07/03/2024, 21:05`. */
export function writeDayFirst(at: number, timeZone: string): string {
  const clock = new Date(at + tzOffset(timeZone, new Date(at)) * MINUTE);
  return clock.toISOString().replace(/^(\d+)-(\d+)-(\d+)T(\d+:\d+).*/, "$3/$2/$1, $4");
}

/** Whatever a text says besides its day-first date. */
export function besidesDate(text: string): string {
  const rest = text.replace(DAY_FIRST, "").trim();
  return /[\p{L}\p{N}]{2}/u.test(rest) ? rest : "";
}
