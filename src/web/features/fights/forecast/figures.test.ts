import fc from "fast-check";
import { expect, test } from "vitest";
import { barsOf, endedWithin, rangeText, shareText } from "./figures.ts";

const format = { percent: (share: number) => share.toLocaleString("en", { style: "percent" }) };

test("a chance is never shown as certain, and its range is rounded outward", () => {
  const shown = [0, 0.009, 0.01, 0.874, 0.99, 0.996, 1].map((share) => shareText(share, format));
  expect(shown).toEqual(["<1%", "<1%", "1%", "87%", "99%", ">99%", ">99%"]);
  expect(rangeText({ low: 0.859, share: 0.88, high: 0.891 }, format)).toBe("85–90%");
  expect(rangeText({ low: 0, share: 0, high: 0.004 }, format)).toBe("0–1%");
});

test("a chart has at most nine bars, which hold every fight once", () => {
  const whole = fc.property(fc.array(fc.nat(50), { maxLength: 51, size: "max" }), (counts) => {
    const bars = barsOf(counts);
    expect(bars.length).toBeLessThanOrEqual(9);
    for (const [rounds, count] of counts.entries())
      if (count > 0) expect(bars.filter(({ from, to }) => from <= rounds && rounds <= to)).toHaveLength(1);
    expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(counts.reduce((sum, count) => sum + count, 0));
  });
  fc.assert(whole, { seed: 1 });
});

test("half of these fights end within 2 rounds, and nine in ten within 4", () => {
  expect([0.5, 0.9].map((share) => endedWithin([0, 2, 3, 3, 1, 1], share))).toEqual([2, 4]);
});
