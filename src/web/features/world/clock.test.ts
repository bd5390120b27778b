import { expect, test } from "vitest";
import { dateFaults, minutesIn, SPANS, spanFaults } from "./clock.ts";

test("travel.calendar: a day that passes has 28 hours", () => {
  expect(minutesIn(SPANS.day)).toBe(1680);
  expect(spanFaults({ days: 0, hours: 30, minutes: 90 }, 0)).toEqual([]);
});

test("travel.calendar: a date has at most day 312 and hour 27", () => {
  expect(dateFaults({ year: 1, day: 312, hour: 27, minute: 59 })).toEqual([]);
  expect(dateFaults({ year: 0, day: 313, hour: 28, minute: 1.5 })).toEqual([
    { code: "too-small", field: "year", params: { limit: 1 } },
    { code: "too-big", field: "day", params: { limit: 312 } },
    { code: "too-big", field: "hour", params: { limit: 27 } },
    { code: "not-a-whole-number", field: "minute" },
  ]);
});
