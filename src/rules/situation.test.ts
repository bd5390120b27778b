import { expect, test } from "vitest";
import { asDefence, resolveTask, SITUATIONS, situationModifiers } from "./index.ts";

const CASES = [
  ["cover", 1, 1],
  ["prone", -1, 1],
  ["high-ground", -1, -1],
  ["unaware", -2, -2],
  ["point-blank", -1, -1],
  ["limit-of-range", 1, 1],
  ["dim-light", 1, 1],
  ["unseen", 4, 4],
  ["mist", 0, 1],
  ["fast-target", 1, 1],
  ["jostled", 1, 1],
] as const;

test.each(CASES)(
  "fight.situation: %s is %i in melee and %i at range, and the reverse on a defence",
  (situation, melee, ranged) => {
    for (const [far, steps] of [
      [false, melee],
      [true, ranged],
    ] as const) {
      // Ticked twice, it counts once.
      const modifiers = situationModifiers([situation, situation], far);
      expect(resolveTask({ difficulty: 5, modifiers }, 10)).toMatchObject({ difficulty: 5 + steps });
      expect(resolveTask({ difficulty: 5, modifiers: asDefence(modifiers) }, 10)).toMatchObject({
        difficulty: 5 - steps,
      });
    }
  },
);

test("fight.situation: every situation has its case", () => {
  expect(CASES.map(([situation]) => situation).sort()).toEqual([...SITUATIONS].sort());
});
