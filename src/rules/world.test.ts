import fc from "fast-check";
import { expect, test } from "vitest";
import {
  damageUnder,
  fallDamage,
  GRAVITIES,
  jump,
  MINUTES_PER_DAY,
  moveFactor,
  push,
  rangeUnder,
  surroundingModifiers,
  TERRAINS,
  travelMinutes,
  travelPace,
} from "./index.ts";

const steps = (...args: Parameters<typeof surroundingModifiers>) =>
  surroundingModifiers(...args).reduce((sum, { amount }) => sum + amount, 0);
const move = { physical: true, moving: true };

test.each([
  ["terrain.rough", { terrain: "rough" }, 1, 16],
  ["terrain.difficult", { terrain: "difficult" }, 1 / 2, 32 / 3],
  ["terrain.water", { terrain: "water" }, 1 / 4, 8],
  ["terrain.water", { terrain: "water", swimmer: true }, 1 / 2, 16],
] as const)(
  "%s: %j hinders a move and nothing else, and shortens a round and a day",
  (_rule, ground, round, kmPerDay) => {
    expect([steps(ground, move), steps(ground, { physical: true }), moveFactor(ground)]).toEqual([1, 0, round]);
    expect(travelPace(ground).kmPerDay).toBeCloseTo(kmPerDay);
  },
);

test("gravity.low: moves are eased, weight does 2 less to no less than 1, and ranges grow", () => {
  expect([steps({ gravity: "low" }, move), steps({ gravity: "low" }, { physical: true })]).toEqual([-1, 0]);
  expect([
    damageUnder(6, "low", false),
    damageUnder(2, "low", false),
    damageUnder(6, "low", true),
    damageUnder(0, "low", false),
  ]).toEqual([4, 1, 6, 0]);
  expect([rangeUnder("immediate", "low"), rangeUnder("short", "low"), rangeUnder("long", "low")]).toEqual([
    "immediate",
    "long",
    "far",
  ]);
});

test("gravity.high: a move suffers twice and training lifts both, but not ranges or travel", () => {
  const high = { gravity: "high" } as const;
  expect([steps(high, move), steps(high, { physical: true }), steps(high, {}), moveFactor(high)]).toEqual([
    2,
    1,
    0,
    1 / 2,
  ]);
  expect([steps({ ...high, trained: true }, move), moveFactor({ ...high, trained: true })]).toEqual([0, 1]);
  expect(steps({ ...high, terrain: "rough" }, move)).toBe(2);
  expect([rangeUnder("short", "high"), rangeUnder("long", "high")]).toEqual(["immediate", "short"]);
  expect(travelPace(high).kmPerDay).toBeCloseTo(32 / 3);
});

test("gravity.zero: physical tasks are hindered unless trained, and ranges grow", () => {
  expect([
    steps({ gravity: "zero" }, { physical: true }),
    steps({ gravity: "zero", trained: true }, { physical: true }),
  ]).toEqual([1, 0]);
  expect([rangeUnder("short", "zero"), rangeUnder("long", "zero")]).toEqual(["long", "far"]);
});

test("gravity.push: the difficulty is the metres rounded up, and the drift half of them", () => {
  expect(push(2.2)).toEqual({ difficulty: 3, drift: 1.1 });
});

test("travel.pace: road, overland and mounted", () => {
  expect([travelPace(), travelPace({ overland: true }), travelPace({ mounted: true })]).toEqual([
    { kmPerDay: 32, kmPerHour: 4.8 },
    { kmPerDay: 20, kmPerHour: 3 },
    { kmPerDay: 64, kmPerHour: 9.6 },
  ]);
});

test("travel.journey: 40 km by road is 1 day 1 h 40 min, and only the worst factor counts", () => {
  expect(travelMinutes(40, travelPace())).toBe(MINUTES_PER_DAY + 100);
  expect(travelMinutes(32, travelPace({ terrain: "rough", gravity: "high" }))).toBe(3 * MINUTES_PER_DAY);
  expect(travelPace({ terrain: "water", gravity: "high" }).kmPerDay).toBe(8);
});

test("travel.journey: a longer way never takes less time", () => {
  const way = fc.record({
    overland: fc.boolean(),
    mounted: fc.boolean(),
    terrain: fc.constantFrom(...TERRAINS),
    gravity: fc.constantFrom(...GRAVITIES),
  });
  const property = fc.property(
    way,
    fc.nat(5_000),
    fc.nat(100),
    (how, km, more) => travelMinutes((km + more) / 10, travelPace(how)) >= travelMinutes(km / 10, travelPace(how)),
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  [3, "standing", 6, 0],
  [1.2, "standing", 0, 0],
  [1.3, "standing", 1, 0],
  [3, "immediate-run", 6, 1],
  [6, "short-run", 6, 1],
  [0.9, "up", 3, 0],
  [2.1, "up", 7, 0],
] as const)("action.jump: %d m, %s, is difficulty %d with %d assets", (metres, style, difficulty, assets) => {
  expect(jump(metres, style)).toEqual({ difficulty, assets });
});

test("action.climb: it counts as difficult terrain once, and a fall deals 1 for each 3 m", () => {
  expect([steps({}, { climbing: true }), steps({ terrain: "rough" }, { climbing: true })]).toEqual([1, 1]);
  expect([fallDamage(2), fallDamage(3), fallDamage(14)]).toEqual([0, 1, 4]);
});
