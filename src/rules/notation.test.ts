import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDice, parseDice } from "./index.ts";
import { SEEDED } from "./testkit/arbitraries.ts";

test.each([
  ["2d6+1", 2, 6, 1],
  [" 2 D 6 + 1 ", 2, 6, 1],
  ["d20", 1, 20, 0],
  ["3d8-2", 3, 8, -2],
  ["3d8 − 2", 3, 8, -2],
  ["1d2-0", 1, 2, 0],
  ["50d1000+1000", 50, 1000, 1000],
])("%j is read", (text, count, sides, plus) => {
  expect(parseDice(text)).toEqual({ count, sides, plus });
});

test.each(["", "6", "2d", "0d6", "51d6", "1d1", "1d1001", "1d6-1001", "1d6+", "1,5d6", "-1d6", "1d6+1d4", "1 0d6"])(
  "%j is not dice",
  (text) => {
    expect(parseDice(text)).toBeNull();
  },
);

test.each([
  [1, "2d6+1"],
  [0, "2d6"],
  [-1, "2d6-1"],
])("2d6 plus %i is written %s", (plus, text) => {
  expect(formatDice({ count: 2, sides: 6, plus })).toBe(text);
});

test("what is written reads back the same", () => {
  const expression = fc.record({
    count: fc.integer({ min: 1, max: 50 }),
    sides: fc.integer({ min: 2, max: 1000 }),
    plus: fc.integer({ min: -1000, max: 1000 }),
  });
  fc.assert(
    fc.property(expression, (dice) => {
      expect(parseDice(formatDice(dice))).toEqual(dice);
    }),
    SEEDED,
  );
});
