import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveTask, taskOdds } from "./index.ts";
import { anyTask, SEEDED } from "./testkit/arbitraries.ts";

const refusal = (field: string) => ({ outcome: "refused", code: "invalid-input", field });
const step = { rule: "task.circumstance", kind: "step", amount: 1 };

test.each([undefined, null, 4, "4", [], {}, { difficulty: null }])("%j has no difficulty", (task) => {
  expect(resolveTask(task, 10)).toEqual(refusal("difficulty"));
});

const COUNTS = [
  "difficulty",
  "assets",
  "eased",
  "hindered",
  "effort",
  "effortLimit",
  "pool",
  "edge",
  "initialCost",
  "abilityCost",
  "armorCost",
];

test.each(COUNTS)("%s must be a whole number from 0 to a million", (field) => {
  for (const value of [-1, 1.5, 1_000_001, Number.NaN, Number.POSITIVE_INFINITY, "1", true, null, 1n]) {
    expect(resolveTask({ difficulty: 3, [field]: value }, 10)).toEqual(refusal(field));
  }
  expect(resolveTask({ difficulty: 3, [field]: 1_000_000 }, 10)).not.toHaveProperty("field");
});

test.each([
  [{ skill: "Trained" }, "skill"],
  [{ impaired: "false" }, "impaired"],
  [{ attack: 4 }, "attack"],
  [{ attack: { damage: 4, armor: -1 } }, "attack.armor"],
  [{ houseRules: { edgeOnTotal: 1 } }, "houseRules.edgeOnTotal"],
  [{ initialcost: 2 }, "initialcost"],
  [{ attack: { armour: 2 } }, "attack.armour"],
  [{ constructor: 1 }, "constructor"],
  [{ modifiers: step }, "modifiers"],
  [{ modifiers: new Array(1) }, "modifiers"],
  [{ modifiers: [{ ...step, rule: "task.luck" }] }, "modifiers"],
  [{ modifiers: [{ ...step, source: 7 }] }, "modifiers"],
  [{ modifiers: [{ ...step, amount: 0.5 }] }, "modifiers"],
  [{ modifiers: [{ ...step, kind: "asset" }] }, "modifiers"],
  [{ modifiers: [{ ...step, kind: "bonus", amount: -1.5 }] }, "modifiers"],
  [{ modifiers: [{ ...step, kind: "effort", amount: -1 }] }, "modifiers"],
])("%j is refused, naming %s", (task, field) => {
  expect(resolveTask({ difficulty: 3, ...task }, 10)).toEqual(refusal(field));
});

test.each([undefined, null, 0, 21, 10.5, "10", Number.NaN])("%j is no die", (die) => {
  expect(resolveTask({ difficulty: 3 }, die)).toEqual(refusal("die"));
});

test("an input that is undefined is one left out", () => {
  expect(resolveTask({ difficulty: 3, effort: undefined, attack: undefined }, 9)).toEqual(
    resolveTask({ difficulty: 3 }, 9),
  );
});

const garbage = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withBoxedValues: true,
});

test("garbage in place of a task is refused", () => {
  fc.assert(
    fc.property(garbage, garbage, (task, die) => {
      expect(resolveTask(task, die)).toMatchObject({ code: "invalid-input" });
      expect(taskOdds(task)).toMatchObject({ code: "invalid-input" });
    }),
    SEEDED,
  );
});

test("garbage in one input never throws, and any blame falls on that input", () => {
  const field = fc.constantFrom(...COUNTS, "skill", "modifiers", "impaired", "retry", "sealed", "attack", "houseRules");
  fc.assert(
    fc.property(anyTask, field, garbage, (task, name, value) => {
      const result = resolveTask({ ...task, [name]: value }, 10);
      if ("field" in result) expect(result.field?.split(".")[0]).toBe(name);
      else if (result.outcome !== "refused")
        expect(result.cost + result.damage + result.target).toSatisfy(Number.isInteger);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test("roll.bonus: it may be negative, and is otherwise checked as any number is", () => {
  for (const bonus of [1.5, -1.5, 1_000_001, -1_000_001, Number.NaN, "1", "-1", true, null, 1n]) {
    expect(resolveTask({ difficulty: 3, bonus }, 10)).toEqual(refusal("bonus"));
  }
  expect(resolveTask({ difficulty: 3, bonus: -1_000_000 }, 10)).toMatchObject({ outcome: "impossible" });
});
