import { LIMITS } from "../../../contract/common/limits.ts";
import {
  DAYS_PER_YEAR,
  dayOf,
  type GameDate,
  HOURS_PER_DAY,
  MINUTES_PER_DAY,
  MINUTES_PER_HOUR,
} from "../../../rules/index.ts";
import { wholeFaults } from "../../kit/forms/faults.ts";
import type { Problem } from "../../ui/problems.ts";

export const SPAN_PARTS = ["days", "hours", "minutes"] as const;
export const DATE_PARTS = ["year", "day", "hour", "minute"] as const;

type Span = Readonly<Record<(typeof SPAN_PARTS)[number], number>>;

/** damage.recovery: the three rests, and the day that renews them. */
export const SPANS: Readonly<Record<"minutes" | "hour" | "rest" | "day", Span>> = {
  minutes: { days: 0, hours: 0, minutes: 10 },
  hour: { days: 0, hours: 1, minutes: 0 },
  rest: { days: 0, hours: 10, minutes: 0 },
  day: { days: 1, hours: 0, minutes: 0 },
};

export function minutesIn({ days, hours, minutes }: Span): number {
  return days * MINUTES_PER_DAY + hours * MINUTES_PER_HOUR + minutes;
}

/** Each part may overflow into the next, as in 90 minutes, but not past the calendar's end. */
export function spanFaults(span: Span, from: number): Problem[] {
  const left = LIMITS.year * DAYS_PER_YEAR * MINUTES_PER_DAY - 1 - from;
  const most = { days: dayOf(left), hours: Math.floor(left / MINUTES_PER_HOUR), minutes: left };
  return SPAN_PARTS.flatMap((part) => wholeFaults(part, span[part], 0, most[part]));
}

export function dateFaults({ year, day, hour, minute }: GameDate): Problem[] {
  return [
    ...wholeFaults("year", year, 1, LIMITS.year),
    ...wholeFaults("day", day, 1, DAYS_PER_YEAR),
    ...wholeFaults("hour", hour, 0, HOURS_PER_DAY - 1),
    ...wholeFaults("minute", minute, 0, MINUTES_PER_HOUR - 1),
  ];
}
