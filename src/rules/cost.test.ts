import { describe, expect, test } from "vitest";
import { priceTask, resolveTask } from "./index.ts";

describe("cost.effort", () => {
  test.each([
    [{}, [0, 3, 5, 7, 9, 11, 13]],
    [{ impaired: true }, [0, 4, 7, 10, 13, 16, 19]],
    [{ armorCost: 2 }, [0, 5, 9, 13, 17, 21, 25]],
    [{ armorCost: 1, impaired: true }, [0, 5, 9, 13, 17, 21, 25]],
  ])("with %j, levels 0 to 6 cost %j", (task, costs) => {
    expect(costs.map((_, effort) => priceTask({ ...task, effort }).total)).toEqual(costs);
  });

  test("being impaired or in armor raises no other cost", () => {
    expect(priceTask({ initialCost: 2, abilityCost: 1, impaired: true, armorCost: 3 }).total).toBe(3);
  });
});

test("cost.initial: it is paid on a failure and eases nothing", () => {
  expect(resolveTask({ difficulty: 4, initialCost: 5 }, 11)).toMatchObject({ outcome: "failure", target: 12, cost: 5 });
});

describe("cost.edge", () => {
  test.each([
    [{ edge: 3 }, 0, 0],
    [{ edge: 2, effort: 1 }, 1, 1],
    [{ edge: 9, effort: 1 }, 0, 0],
    [{ edge: 3, effort: 1, initialCost: 2 }, 2, 2],
    [{ edge: 4, effort: 1, initialCost: 2 }, 2, 1],
    [{ edge: 5, effort: 1, initialCost: 4 }, 3, 2],
    [{ edge: 6, effort: 1, initialCost: 1, abilityCost: 5 }, 4, 3],
    [{ edge: 9, effort: 1, initialCost: 1, abilityCost: 2 }, 3, 0],
    [{ edge: 5, effort: 1, attack: { effort: 1 } }, 0, 0],
  ])("%j costs %i, or %i under edgeOnTotal", (task, byTheBook, onTotal) => {
    expect(priceTask(task).total).toBe(byTheBook);
    expect(priceTask({ ...task, houseRules: { edgeOnTotal: true } }).total).toBe(onTotal);
  });

  test("the price lists each cost, and only the Edge that was of use", () => {
    expect(priceTask({ effort: 1, initialCost: 2, abilityCost: 1, edge: 4 })).toEqual({
      effort: 3,
      initial: 2,
      ability: 1,
      edge: 3,
      total: 3,
    });
  });
});

describe("cost.pool", () => {
  test.each([
    [{ effort: 2, pool: 5 }, { cost: 5 }],
    [{ effort: 2, pool: 4 }, { code: "pool-too-low" }],
    [{ effort: 2, pool: 4, edge: 1 }, { cost: 4 }],
    [{ effort: 1, pool: 0, edge: 3 }, { cost: 0 }],
    [{ pool: 0 }, { cost: 0 }],
    [{ initialCost: 1, pool: 0 }, { code: "pool-too-low" }],
    [{ effort: 1, abilityCost: 2, pool: 4 }, { code: "pool-too-low" }],
  ])("%j gives %j", (task, expected) => {
    expect(resolveTask({ difficulty: 5, ...task }, 10)).toMatchObject(expected);
  });
});
