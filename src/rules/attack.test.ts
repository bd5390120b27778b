import { expect, test } from "vitest";
import {
  armorAgainst,
  clash,
  contestTotal,
  DISTANCES,
  HARDNESS_ARMOR,
  moved,
  npcDefaults,
  RANGE_METRES,
  type Resolution,
  reaches,
  resolveTask,
  WEAPON_DAMAGE,
  weaponModifiers,
} from "./index.ts";

test.each([
  ["light", true, 6, 2],
  ["medium", true, 9, 4],
  ["heavy", true, 9, 6],
  ["heavy", false, 12, 6],
  ["light", false, 9, 2],
] as const)(
  "fight.attack: a %s weapon, practiced: %s, has target %i against level 3 and deals %i",
  (weight, practiced, target, damage) => {
    const task = {
      difficulty: 3,
      modifiers: weaponModifiers({ weight, practiced }),
      attack: { damage: WEAPON_DAMAGE[weight] },
    };
    expect(resolveTask(task, 12)).toMatchObject({ target, damage });
  },
);

test("fight.effort-damage: a level adds 3 and eases nothing, under one limit and one price", () => {
  const task = { difficulty: 3, effort: 1, attack: { damage: 4, effort: 2 } };
  expect(resolveTask(task, 6)).toMatchObject({ target: 6, damage: 10, cost: 7 });
  expect(resolveTask({ ...task, effortLimit: 2 }, 6)).toMatchObject({ code: "effort-over-limit" });
});

test("fight.range: an attack reaches its own band and the nearer ones, and a move stops at either end", () => {
  expect(RANGE_METRES).toEqual({ immediate: 3, short: 15, long: 30 });
  expect(DISTANCES.map((distance) => reaches("short", distance))).toEqual([true, true, false, false, false]);
  expect([moved("short", -1), moved("immediate", -1), moved("long", 1), moved("beyond", 1)]).toEqual([
    "immediate",
    "immediate",
    "far",
    "beyond",
  ]);
});

test("fight.npc: level 4 gives health 12, damage 4 and no Armor, and the higher level wins", () => {
  expect(npcDefaults(4)).toEqual({ health: 12, damage: 4, armor: 0 });
  expect([clash(4, 3), clash(3, 4), clash(3, 3)]).toEqual(["attacker", "defender", "tie"]);
});

test("fight.object: stone, metal and diamond have Armor 1, 2 and 3, against every kind of damage", () => {
  expect(HARDNESS_ARMOR).toEqual({ ordinary: 0, hard: 1, "very-hard": 2, "extremely-hard": 3 });
  const armor = (kind: "object" | "creature") =>
    (["might", "speed", "intellect", "ambient"] as const).map((damage) => armorAgainst({ kind, armor: 2 }, damage));
  expect([armor("object"), armor("creature")]).toEqual([
    [2, 2, 2, 2],
    [2, 0, 0, 0],
  ]);
});

test.each([
  [{}, 14, "success"],
  [{}, 13, "failure"],
  [{ eased: 1 }, 11, "success"],
  [{ hindered: 1 }, 16, "failure"],
  [{ hindered: 3 }, 20, "failure"],
  [{ eased: 5 }, 1, "success"],
])("fight.ability: against 10, a step and +1, a defender with %j rolls %i: %s", (steps, die, outcome) => {
  const opposed = contestTotal(resolveTask({ difficulty: 0, opposed: 0, eased: 1, bonus: 1 }, 10) as Resolution);
  expect(opposed).toBe(14);
  expect(resolveTask({ difficulty: 0, opposed, ...steps }, die)).toMatchObject({ outcome, die });
});
