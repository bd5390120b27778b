import { expect, test } from "vitest";
import { taskOdds } from "./index.ts";

test.each([
  [0, 1],
  [1, 0.9],
  [2, 0.75],
  [3, 0.6],
  [4, 0.45],
  [5, 0.3],
  [6, 0.15],
  [7, 0],
])("task.target: difficulty %i succeeds with chance %d", (difficulty, chance) => {
  expect(taskOdds({ difficulty })).toMatchObject({ chance });
});

test.each([
  ["roll.refund: one face in 20 is free", { difficulty: 4, effort: 1 }, { faces: 12, cost: 3, expectedCost: 2.85 }],
  ["task.routine: no face is free", { difficulty: 1, effort: 1 }, { outcome: "routine", cost: 3, expectedCost: 3 }],
  [
    "task.impossible: nothing is paid",
    { difficulty: 9, effort: 1 },
    { outcome: "impossible", cost: 0, expectedCost: 0 },
  ],
  [
    "task.hint: a sealed task is paid",
    { difficulty: 9, effort: 1, sealed: true },
    { outcome: "roll", faces: 0, cost: 3 },
  ],
  ["roll.bonus: +2 against 21 has two faces", { difficulty: 7, bonus: 2 }, { faces: 2, chance: 0.1 }],
  // Twelve faces hit for 4, and the top four add 1 + 2 + 3 + 4.
  ["roll.damage: the high faces count", { difficulty: 3, attack: { damage: 4 } }, { expectedDamage: 58 / 20 }],
  ["cost.pool: a refused task has no odds", { difficulty: 3, effort: 1, pool: 2 }, { code: "pool-too-low" }],
])("%s", (_title, task, expected) => {
  expect(taskOdds(task)).toMatchObject(expected);
});
