import fc from "fast-check";
import { expect, test } from "vitest";
import { legMinutes, MINUTES_PER_DAY, TERRAINS, travelPace, type Way } from "./index.ts";

const leg = (km: number, way: Way = {}) => ({ km, ...travelPace(way) });
const total = (legs: Parameters<typeof legMinutes>[0]) => legMinutes(legs).reduce((sum, minutes) => sum + minutes, 0);

test.each([[[90]], [[30, 30, 30]], [[1, 64, 25]]])("travel.journey: %j km of road take 2 days 5 h 25 min", (kms) => {
  expect(total(kms.map((km) => leg(km)))).toBe(2 * MINUTES_PER_DAY + 5 * 60 + 25);
});

test("travel.journey: what is left goes at the hourly pace of the legs that it falls on", () => {
  // Half a day's road and half a day overland make the day; 3 km overland and 4.8 of road take an hour each.
  const legs = [leg(16), leg(13, { overland: true }), leg(4.8)];
  expect(legMinutes(legs)).toEqual([14 * 60, 14 * 60 + 60, 60]);
});

test("travel.journey: cutting a leg in two changes nothing", () => {
  const way = fc.record({ overland: fc.boolean(), mounted: fc.boolean(), terrain: fc.constantFrom(...TERRAINS) });
  const tenths = fc.integer({ min: 1, max: 2_000 });
  const cutLegs = fc.array(fc.tuple(tenths, tenths, way), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(cutLegs, (legs) => {
      const whole = legs.map(([first, second, how]) => leg((first + second) / 10, how));
      const cut = legs.flatMap(([first, second, how]) => [leg(first / 10, how), leg(second / 10, how)]);
      expect(total(cut)).toBe(total(whole));
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
