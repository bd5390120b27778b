import { expect, test } from "vitest";
import { wholeNumber } from "./values.ts";

test.each(["2", " 2 ", "02", "+2", "+ 2", "2,0", "2.0", "2,00"])("%j is 2", (text) => {
  expect(wholeNumber(text)).toBe(2);
});

test.each(["", " ", "2,5", "2.5", "2,000", "2.000", "-2", "2 0", "2e1", "0x2", "2x", "dos"])(
  "%j is no whole number",
  (text) => {
    expect(wholeNumber(text)).toBeNaN();
  },
);
