import { describe, expect, test } from "vitest";
import { resolveTask, succeeded } from "./index.ts";
import { WORKED_EXAMPLES } from "./testkit/worked-examples.ts";

test.each(WORKED_EXAMPLES)("%s", (_title, task, die, expected) => {
  expect(resolveTask(task, die)).toMatchObject(expected);
});

describe("task.target", () => {
  test.each([
    [1, 3],
    [2, 6],
    [3, 9],
    [4, 12],
    [5, 15],
    [6, 18],
  ])("difficulty %i is met by %i and not by one less", (difficulty, target) => {
    expect(resolveTask({ difficulty }, target)).toMatchObject({ outcome: "success", target, die: target });
    expect(resolveTask({ difficulty }, target - 1)).toMatchObject({ outcome: "failure", target });
  });
});

test("task.declare: a difficulty above 10 can be eased within reach", () => {
  expect(resolveTask({ difficulty: 12, skill: "specialized", assets: 2, effort: 2 }, 18)).toMatchObject({
    outcome: "success",
    difficulty: 6,
  });
});

describe("task.effort", () => {
  test.each([
    [{ effort: 2, effortLimit: 2 }, { difficulty: 6 }],
    [{ effort: 3, effortLimit: 2 }, { code: "effort-over-limit" }],
    [{ effort: 1, effortLimit: 0 }, { code: "effort-over-limit" }],
    [{ effort: 6 }, { difficulty: 2 }],
    [{ effort: 7 }, { code: "effort-over-limit" }],
    [
      { effort: 2, effortLimit: 3, attack: { damage: 4, effort: 1 } },
      { difficulty: 6, cost: 7 },
    ],
    [{ effort: 2, effortLimit: 2, attack: { damage: 4, effort: 1 } }, { code: "effort-over-limit" }],
  ])("%j at difficulty 8 gives %j", (task, expected) => {
    expect(resolveTask({ difficulty: 8, ...task }, 10)).toMatchObject(expected);
  });

  test("a level spent on damage adds 3, eases nothing and is paid on a miss too", () => {
    const task = { difficulty: 3, attack: { damage: 4, effort: 2 } };
    expect(resolveTask(task, 9)).toMatchObject({ target: 9, damage: 10, cost: 5 });
    expect(resolveTask(task, 8)).toMatchObject({ damage: 0, cost: 5 });
  });
});

describe("task.routine", () => {
  test.each([undefined, 1, 19, 20])("a die of %s is not read", (die) => {
    expect(resolveTask({ difficulty: 1, effort: 1, initialCost: 1 }, die)).toMatchObject({
      outcome: "routine",
      die: null,
      cost: 4,
      effect: null,
      intrusion: false,
    });
  });

  test("easing past 0 stops at 0", () => {
    expect(resolveTask({ difficulty: 1, eased: 4 })).toMatchObject({ outcome: "routine", difficulty: 0, target: 0 });
  });

  test("a hindered difficulty of 0 is rolled", () => {
    expect(resolveTask({ difficulty: 0, hindered: 1 }, 2)).toMatchObject({ outcome: "failure", target: 3 });
  });

  test("an attack deals its damage, with none from the die", () => {
    expect(resolveTask({ difficulty: 1, eased: 1, attack: { damage: 4, armor: 1 } }, 20)).toMatchObject({ damage: 3 });
  });
});

describe("task.impossible", () => {
  test.each([
    [{ difficulty: 6 }, "success"],
    [{ difficulty: 7 }, "impossible"],
    [{ difficulty: 6, hindered: 1 }, "impossible"],
    [{ difficulty: 7, bonus: 1 }, "success"],
    [{ difficulty: 8, bonus: 2 }, "impossible"],
    [{ difficulty: 8, bonus: 4 }, "success"],
    [{ difficulty: 10, assets: 2, bonus: 9 }, "impossible"],
  ])("%j with a 20 is %s", (task, outcome) => {
    expect(resolveTask(task, 20).outcome).toBe(outcome);
  });

  test.each([undefined, 1, 20])("nothing is paid or earned with a die of %s", (die) => {
    expect(resolveTask({ difficulty: 9, effort: 1, abilityCost: 2, attack: { damage: 4 } }, die)).toMatchObject({
      outcome: "impossible",
      die: null,
      cost: 0,
      damage: 0,
      effect: null,
      intrusion: false,
    });
  });

  test("it counts as a failure, and routine as a success", () => {
    expect((["routine", "success", "failure", "impossible"] as const).map(succeeded)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("task.retry", () => {
  test("its Effort eases as usual", () => {
    expect(resolveTask({ difficulty: 3, retry: true, effort: 1 }, 6)).toMatchObject({ outcome: "success", cost: 3 });
  });

  test("an attack needs no Effort", () => {
    expect(resolveTask({ difficulty: 3, retry: true, attack: { damage: 2 } }, 9)).toMatchObject({ damage: 2, cost: 0 });
  });
});

describe("task.hint: a sealed task is rolled and charged", () => {
  test.each([
    [1, 1, { outcome: "success", cost: 3, intrusion: true }],
    [1, 19, { outcome: "success", cost: 3, effect: "minor" }],
    [1, 20, { outcome: "success", cost: 0, effect: "major" }],
    [10, 1, { outcome: "failure", cost: 3, intrusion: true }],
    [10, 19, { outcome: "failure", cost: 3, effect: "minor" }],
    [10, 20, { outcome: "failure", cost: 0, effect: "major" }],
  ])("difficulty %i with a %i gives %j", (difficulty, die, expected) => {
    expect(resolveTask({ difficulty, effort: 1, sealed: true }, die)).toMatchObject({ die, ...expected });
  });
});
