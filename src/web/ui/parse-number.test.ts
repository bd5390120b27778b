import { expect, test } from "vitest";
import { parseNumber } from "./parse-number.ts";

test.each([
  [" 14 ", 14],
  ["+2", 2],
  ["−3", -3],
  ["- 3", -3],
  ["2,0", 2],
  ["2,5", 2.5],
  ["0,500", 0.5],
  ["1.000", 1000],
  ["12,500", 12500],
  ["1 200 000", 1200000],
  ["", Number.NaN],
  ["1e3", Number.NaN],
  ["0x10", Number.NaN],
  ["1 2", Number.NaN],
])("%j reads as %d", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});
