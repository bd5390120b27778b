import { describe, expect, test } from "vitest";
import { assessTask, type Modifier, resolveTask, type SkillLevel, skillModifier } from "./index.ts";

const asset = (source: string, amount = -1): Modifier => ({ rule: "task.asset", kind: "asset", amount, source });
const bonus = (amount: number): Modifier => ({ rule: "roll.bonus", kind: "bonus", amount });

describe("task.skill", () => {
  test.each<[SkillLevel[], number]>([
    [["inability"], 6],
    [["untrained"], 5],
    [["trained"], 4],
    [["specialized"], 3],
    [["trained", "trained"], 3],
    [["specialized", "trained"], 3],
    [["trained", "inability"], 5],
    [["specialized", "inability"], 4],
    [["specialized", "trained", "inability"], 3],
    [["inability", "specialized", "specialized"], 3],
    [["inability", "inability"], 7],
  ])("%j turns difficulty 5 into %i", (levels, difficulty) => {
    expect(assessTask({ difficulty: 5, modifiers: levels.map((level) => skillModifier(level)) })).toMatchObject({
      difficulty,
    });
  });

  test("a named skill shares the cap with the plain input, and keeps its reason", () => {
    expect(
      assessTask({ difficulty: 5, skill: "specialized", modifiers: [skillModifier("trained", "Climbing")] }),
    ).toMatchObject({
      difficulty: 3,
      modifiers: [{ applied: -2 }, { source: "Climbing", amount: -1, applied: 0, limitedBy: "task.skill" }],
    });
  });
});

describe("task.asset", () => {
  test.each([
    [0, 5],
    [1, 4],
    [2, 3],
    [3, 3],
  ])("%i assets turn difficulty 5 into %i", (assets, difficulty) => {
    expect(assessTask({ difficulty: 5, assets })).toMatchObject({ difficulty });
  });

  test("a great asset counts only as far as the cap has room", () => {
    expect(assessTask({ difficulty: 5, modifiers: [asset("Rope"), asset("Winch", -2)] })).toHaveProperty("modifiers", [
      { ...asset("Rope"), applied: -1 },
      { ...asset("Winch", -2), applied: -1, limitedBy: "task.asset" },
    ]);
  });
});

describe("task.circumstance", () => {
  test("its steps are outside both caps", () => {
    expect(assessTask({ difficulty: 10, skill: "specialized", assets: 2, eased: 3 })).toMatchObject({ difficulty: 3 });
  });

  test("easing and hindering are added before the floor of 0", () => {
    expect(assessTask({ difficulty: 1, eased: 3, hindered: 3 })).toMatchObject({ outcome: "roll", difficulty: 1 });
  });

  test("what changes nothing is left out of the working", () => {
    expect(assessTask({ difficulty: 3, skill: "untrained", eased: 0, effort: 0 })).toHaveProperty("modifiers", []);
  });
});

describe("roll.bonus", () => {
  test.each([
    [10, "success"],
    [9, "failure"],
  ])("%i with +2 against 12 is a %s", (die, outcome) => {
    expect(resolveTask({ difficulty: 4, bonus: 2 }, die)).toMatchObject({ outcome, target: 12, die });
  });
});

describe("roll.bonus-asset", () => {
  test.each([
    [2, 0, 0, 2],
    [3, 0, -1, 0],
    [5, 0, -1, 2],
    [6, 0, -2, 0],
    [7, 0, -2, 1],
    [9, 0, -2, 2],
    [3, 1, -2, 0],
    [6, 1, -2, 2],
    [3, 2, -2, 2],
    [3, 3, -2, 2],
  ])("+%i with %i assets is %i steps and +%i on the die", (claimed, assets, steps, left) => {
    expect(assessTask({ difficulty: 5, bonus: claimed, assets })).toMatchObject({ steps, bonus: left });
  });

  test("separate bonuses add up, and the working shows the trade", () => {
    expect(assessTask({ difficulty: 5, modifiers: [bonus(2), bonus(2)] })).toHaveProperty("modifiers", [
      { ...bonus(2), applied: 1, limitedBy: "roll.bonus-asset" },
      { ...bonus(2), applied: 0, limitedBy: "roll.bonus-asset" },
      { rule: "roll.bonus-asset", kind: "asset", amount: -1, applied: -1 },
    ]);
  });

  test("the asset can make a task routine", () => {
    expect(resolveTask({ difficulty: 1, bonus: 3 }).outcome).toBe("routine");
  });
});

describe("roll.bonus: a penalty", () => {
  test.each([
    [13, "failure"],
    [14, "success"],
  ])("roll.bonus: against 12, a %i with −2 is a %s", (die, outcome) => {
    expect(resolveTask({ difficulty: 4, bonus: -2 }, die)).toMatchObject({ outcome, target: 12, bonus: -2, steps: 0 });
  });

  test.each([
    [[2, 2, -2], 0, 2],
    [[4, -1], -1, 0],
    [[5, -1], -1, 1],
    [[1, -5], 0, -4],
  ])("roll.bonus: %j are added up first, to %i steps and %i on the die", (amounts, steps, left) => {
    expect(assessTask({ difficulty: 4, modifiers: amounts.map(bonus) })).toMatchObject({ steps, bonus: left });
  });

  test("roll.bonus: it fails neither a sealed routine task nor a contest that easing wins", () => {
    expect(resolveTask({ difficulty: 0, sealed: true, bonus: -3 }, 2).outcome).toBe("success");
    const contest = { difficulty: 0, opposed: 2, eased: 1, bonus: -3 };
    expect([1, 2].map((die) => resolveTask(contest, die).outcome)).toEqual(["failure", "success"]);
  });

  test("roll.bonus: it can put a target out of reach, but calls for no die on a routine task", () => {
    expect([6, 0].map((difficulty) => resolveTask({ difficulty, bonus: -3 }).outcome)).toEqual([
      "impossible",
      "routine",
    ]);
  });
});
