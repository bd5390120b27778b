import { expect, test } from "vitest";
import { dateOf, momentOf } from "./index.ts";

test.each([
  [0, { year: 1, day: 1, hour: 0, minute: 0 }],
  [28 * 60 - 1, { year: 1, day: 1, hour: 27, minute: 59 }],
  [28 * 60, { year: 1, day: 2, hour: 0, minute: 0 }],
  [312 * 28 * 60 - 1, { year: 1, day: 312, hour: 27, minute: 59 }],
  [(309 + 4) * 28 * 60, { year: 2, day: 2, hour: 0, minute: 0 }],
])("travel.calendar: minute %i is %j", (moment, date) => {
  expect([dateOf(moment), momentOf(date)]).toEqual([date, moment]);
});
