import { describe, expect, test } from "vitest";
import { intrudedTask, resolveTask, skillModifier, type TaskInput } from "./index.ts";

describe("intrusion.routine", () => {
  const eased: TaskInput = {
    difficulty: 4,
    skill: "trained",
    assets: 1,
    bonus: 2,
    eased: 1,
    hindered: 1,
    modifiers: [skillModifier("trained", "Stealth")],
    effort: 1,
    retry: true,
  };

  test("the roll is against the original difficulty, with no modifier, and the Effort comes back", () => {
    expect(resolveTask(eased)).toMatchObject({ outcome: "routine", cost: 3 });
    expect(resolveTask(intrudedTask(eased), 11)).toMatchObject({
      outcome: "failure",
      target: 12,
      modifiers: [],
      cost: 0,
    });
    expect(resolveTask(intrudedTask(eased), 12).outcome).toBe("success");
  });

  test("the other costs stand, and Edge moves to them", () => {
    expect(resolveTask(intrudedTask({ ...eased, initialCost: 2, edge: 1 }), 12)).toMatchObject({ cost: 1 });
  });

  test("Effort spent on damage stays spent", () => {
    expect(resolveTask(intrudedTask({ ...eased, attack: { damage: 2, effort: 1 } }), 12)).toMatchObject({
      cost: 3,
      damage: 5,
    });
  });

  test("a task that never had a difficulty takes the GM's", () => {
    expect(resolveTask(intrudedTask({ difficulty: 0 }, 2), 5)).toMatchObject({ outcome: "failure", target: 6 });
  });
});
