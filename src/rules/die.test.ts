import { describe, expect, test } from "vitest";
import { resolveTask, type TaskInput } from "./index.ts";
import { FACES } from "./testkit/arbitraries.ts";

const HIGH = [16, 17, 18, 19, 20];
const read = (task: TaskInput, field: string, dice = HIGH) =>
  dice.map((die) => Reflect.get(resolveTask(task, die), field));

describe("roll.one", () => {
  test("only a 1 gives an intrusion", () => {
    expect(FACES.filter((die) => read({ difficulty: 3 }, "intrusion", [die])[0])).toEqual([1]);
  });

  test("it succeeds if the bonus reaches the target", () => {
    expect(resolveTask({ difficulty: 1, bonus: 1 }, 1)).toMatchObject({ outcome: "failure", intrusion: true });
    expect(resolveTask({ difficulty: 1, bonus: 2 }, 1)).toMatchObject({ outcome: "success", intrusion: true });
  });
});

describe("roll.damage", () => {
  const houseRules = { attackEffects: true };
  const none = [null, null, null, null, null];

  test.each([
    [{ attack: { damage: 4 } }, [4, 5, 6, 7, 8], none],
    [{ attack: { damage: 4 }, impaired: true }, [4, 5, 5, 5, 5], none],
    [{ attack: { damage: 4, armor: 6 } }, [0, 0, 0, 1, 2], none],
    [{ attack: { damage: 4 }, houseRules }, [4, 5, 6, 7, 8], none],
    [{ attack: { damage: 4, takeEffect: true } }, [4, 5, 6, 7, 8], none],
    [{ attack: { damage: 4, takeEffect: true }, houseRules }, [4, 5, 6, 4, 4], [null, null, null, "minor", "major"]],
    [{ attack: { damage: 4, takeEffect: true }, houseRules, impaired: true }, [4, 5, 5, 5, 5], none],
  ])("%j deals %j on 16 to 20", (task, damage, effects) => {
    expect(read({ difficulty: 3, ...task }, "damage")).toEqual(damage);
    expect(read({ difficulty: 3, ...task }, "effect")).toEqual(effects);
  });
});

describe("roll.effect", () => {
  test("19 is minor and 20 major, and neither deals damage", () => {
    expect(read({ difficulty: 3 }, "effect")).toEqual([null, null, null, "minor", "major"]);
    expect(read({ difficulty: 3 }, "damage")).toEqual([0, 0, 0, 0, 0]);
  });

  test("there is none when impaired", () => {
    expect(read({ difficulty: 3, impaired: true }, "effect", [19, 20])).toEqual([null, null]);
  });
});

describe("roll.natural", () => {
  test("a bonus moves no special result", () => {
    expect(read({ difficulty: 3, bonus: 2, attack: { damage: 4 } }, "damage")).toEqual([4, 5, 6, 7, 8]);
    expect(read({ difficulty: 3, bonus: 2 }, "effect")).toEqual([null, null, null, "minor", "major"]);
  });

  test("extra damage needs a hit", () => {
    expect(read({ difficulty: 6, attack: { damage: 4 } }, "damage")).toEqual([0, 0, 6, 7, 8]);
  });
});

describe("roll.refund", () => {
  test.each([
    [{ effort: 1, initialCost: 2, abilityCost: 1, edge: 1, bonus: 1 }, 5],
    [{ effort: 1, impaired: true }, 4],
    [{ attack: { damage: 4, effort: 1 } }, 3],
  ])("%j costs %i on a 19 and nothing on a 20", (task, cost) => {
    expect(read({ difficulty: 5, ...task }, "cost", [19, 20])).toEqual([cost, 0]);
  });
});
