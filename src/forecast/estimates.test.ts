import { expect, test } from "vitest";
import { chanceOf, meanOf } from "./estimates.ts";

test("what never happened in 1,000 fights may still happen 4 times in 1,000, and what always did may fail as often", () => {
  expect(chanceOf(0, 1_000)).toEqual({ share: 0, low: 0, high: expect.closeTo(0.00383, 5) });
  expect(chanceOf(1_000, 1_000)).toEqual({ share: 1, low: expect.closeTo(0.99617, 5), high: 1 });
});

test.each([0.002, 0.01, 0.1, 0.5, 0.99, 0.998])(
  "an interval holds a true chance of %d about 95 times in 100",
  (truth) => {
    let [covered, logChance] = [0, 1_000 * Math.log(1 - truth)];
    for (let count = 0; count <= 1_000; count++) {
      const { low, high } = chanceOf(count, 1_000);
      if (low <= truth && truth <= high) covered += Math.exp(logChance);
      logChance += Math.log(((1_000 - count) / (count + 1)) * (truth / (1 - truth)));
    }
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.97);
  },
);

test("a mean's margin is 1.96 standard errors", () => {
  // The sample variance is 16, so the standard error is 4 ÷ √4.
  expect(meanOf([0, 0, 0, 8])).toEqual({ mean: 2, margin: expect.closeTo(3.92, 9) });
});
