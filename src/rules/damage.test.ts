import { describe, expect, test } from "vitest";
import {
  canTradeRecovery,
  evenSplit,
  RECOVERY_MINUTES,
  recoveryPoints,
  restore,
  type TrackState,
  takeDamage,
  throughArmor,
  wornArmor,
} from "./index.ts";

const pools = ([might, speed, intellect]: readonly number[]) => ({ might, speed, intellect });
const vitals = (points: readonly number[], track: TrackState = "hale") => ({ pools: pools(points), track });
const FULL = pools([10, 10, 10]);

test("damage.armor: what is worn adds up, and takes a hit to no less than 0", () => {
  const armor = wornArmor([
    { rating: 1, worn: true },
    { rating: 2, worn: true },
    { rating: 3, worn: false },
  ]);
  expect([throughArmor(5, armor), throughArmor(2, armor)]).toEqual([2, 0]);
});

test.each([
  ["might", 3, [2, 5, 5], "hale"],
  ["ambient", 5, [0, 5, 5], "impaired"],
  ["might", 12, [0, 0, 3], "debilitated"],
  ["speed", 7, [3, 0, 5], "impaired"],
  ["intellect", 11, [0, 4, 0], "debilitated"],
  ["might", 99, [0, 0, 0], "dead"],
] as const)("damage.pools: %s damage of %i leaves Pools of 5 at %j, %s", (kind, points, after, track) => {
  expect(takeDamage(vitals([5, 5, 5]), points, kind)).toEqual(vitals(after, track));
});

test("damage.pools: at Might 0 with Armor 2, a claw of 3 takes 1 from Speed", () => {
  expect(takeDamage(vitals([0, 5, 5], "impaired"), throughArmor(3, 2))).toEqual(vitals([0, 4, 5], "impaired"));
});

test("damage.track: some harm moves it directly, and one who was spared dies of the next point", () => {
  expect(takeDamage(vitals([5, 5, 5]), 0, "might", 2)).toEqual(vitals([5, 5, 5], "debilitated"));
  expect([0, 1].map((points) => takeDamage(vitals([0, 0, 0], "debilitated"), points).track)).toEqual([
    "debilitated",
    "dead",
  ]);
});

describe("damage.recovery", () => {
  test("it is the die plus the tier, and takes an action, 10 minutes, 1 hour and 10 hours", () => {
    expect([recoveryPoints(4, 2), RECOVERY_MINUTES]).toEqual([6, [0, 10, 60, 600]]);
  });

  test("no Pool passes its maximum, each one raised from 0 climbs a step, and the dead stay so", () => {
    const points = { might: 1, speed: 1, intellect: 5 };
    expect(restore(vitals([0, 0, 8], "debilitated"), FULL, points)).toEqual(vitals([1, 1, 10]));
    expect(restore(vitals([0, 0, 0], "dead"), FULL, points)).toEqual(vitals([0, 0, 0], "dead"));
  });

  test("a roll is traded for a step only with all Pools above 0, and a step to climb", () => {
    const cases = [
      vitals([1, 1, 1], "impaired"),
      vitals([0, 9, 9], "impaired"),
      vitals([1, 1, 1]),
      vitals([1, 1, 1], "dead"),
    ];
    expect(cases.map(canTradeRecovery)).toEqual([true, false, false, false]);
  });

  test("an even split fills the lowest first, and drops what fits nowhere", () => {
    expect([evenSplit(pools([0, 3, 10]), FULL, 5), evenSplit(pools([9, 10, 10]), FULL, 5)]).toEqual([
      pools([4, 1, 0]),
      pools([1, 0, 0]),
    ]);
  });
});
