import { describe, expect, test } from "vitest";
import { resolveArea, resolveTask } from "./index.ts";

const levels = (...difficulties: number[]) => difficulties.map((difficulty) => ({ difficulty }));

describe("fight.area", () => {
  test("1 damage and a level for damage, with an 11: six of level 2 take 3 each, and one of level 4 takes 1", () => {
    expect(resolveArea({ attack: { damage: 1, effort: 1 } }, levels(2, 2, 2, 2, 2, 2, 4), 11)).toMatchObject({
      outcome: "success",
      cost: 3,
      hits: [...Array(6).fill({ outcome: "success", damage: 3 }), { outcome: "failure", damage: 1 }],
    });
  });

  test.each([
    [[0, 0], null, ["routine", "routine"]],
    [[7, 8], null, ["impossible", "impossible"]],
    [[0, 7], 5, ["success", "failure"]],
    [[0, 2], 5, ["success", "failure"]],
  ])("against levels %j the die is %s", (difficulties, die, outcomes) => {
    expect(resolveArea({}, levels(...difficulties), 5)).toMatchObject({
      die,
      hits: outcomes.map((outcome) => ({ outcome })),
    });
  });

  test("each foe has its own Armor and modifiers", () => {
    const cover = { rule: "fight.situation", kind: "step", amount: 1 } as const;
    const foes = [
      { difficulty: 3, armor: 3 },
      { difficulty: 3, modifiers: [cover] },
      { difficulty: 4, armor: 1 },
    ];
    expect(resolveArea({ attack: { damage: 4, minimum: 2 } }, foes, 9)).toMatchObject({
      hits: [{ damage: 1 }, { damage: 2 }, { damage: 1 }],
    });
  });

  test.each([
    [2, 2],
    [0, 0],
  ])(
    "an impossible attack still deals a minimum of %i, but nothing for Effort that it did not pay",
    (minimum, damage) => {
      expect(resolveTask({ difficulty: 9, attack: { damage: 4, effort: 1, area: true, minimum } })).toMatchObject({
        outcome: "impossible",
        cost: 0,
        damage,
      });
    },
  );

  test("it is refused as a task is, and with no foe", () => {
    expect(resolveArea({ effort: 1, pool: 2 }, levels(2), 9)).toEqual({ outcome: "refused", code: "pool-too-low" });
    expect(resolveArea({}, [], 9)).toEqual({ outcome: "refused", code: "invalid-input", field: "foes" });
  });
});
