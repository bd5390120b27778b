import { expect, test } from "vitest";
import { readDecimal } from "./decimal.ts";

test.each([
  ["12,5", 12.5],
  [" 12.5 km", 12.5],
  ["0,125", 0.125],
  [",5", 0.5],
  ["1 500", 1500],
  ["1.500", "ambiguous"],
  ["1,500", "ambiguous"],
  ["1.500,5", null],
  ["-3", null],
  ["1e3", null],
  ["", null],
])("%j reads as %j", (text, value) => {
  expect(readDecimal(text)).toBe(value);
});
