// travel.calendar. A moment is the number of minutes since the first day of year 1 began.

export const MINUTES_PER_HOUR = 60;
export const HOURS_PER_DAY = 28;
export const DAYS_PER_YEAR = 312;
export const MINUTES_PER_DAY = HOURS_PER_DAY * MINUTES_PER_HOUR;

/** Years and days count from 1, hours and minutes from 0. */
export interface GameDate {
  readonly year: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
}

/** Whole days gone by, which is the same for two moments of one day. */
export function dayOf(moment: number): number {
  return Math.floor(moment / MINUTES_PER_DAY);
}

export function dateOf(moment: number): GameDate {
  const days = dayOf(moment);
  return {
    year: Math.floor(days / DAYS_PER_YEAR) + 1,
    day: (days % DAYS_PER_YEAR) + 1,
    hour: Math.floor((moment % MINUTES_PER_DAY) / MINUTES_PER_HOUR),
    minute: moment % MINUTES_PER_HOUR,
  };
}

export function momentOf({ year, day, hour, minute }: GameDate): number {
  return ((year - 1) * DAYS_PER_YEAR + day - 1) * MINUTES_PER_DAY + hour * MINUTES_PER_HOUR + minute;
}
