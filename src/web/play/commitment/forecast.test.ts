import { expect, test } from "vitest";
import { climber } from "../testkit/sheet.ts";
import { forecastLevels } from "./forecast.ts";

function levels(difficulty, { sheet = climber(), retry = false } = {}) {
  return forecastLevels({
    sheet,
    settings: { edgeOnTotal: false, attackEffects: false },
    terms: { stat: "might", difficulty, initialCost: 0, circumstances: [] },
    lasting: [],
    commitment: { skills: ["Trepar"], ability: null, influences: [], effort: 0, emptyPool: false, expected: null },
    retry,
  });
}

test("task.effort: an open task shows chance, target and cost for each level", () => {
  expect(levels(4).map(({ odds, cost }) => [odds.chance, odds.target, cost])).toEqual([
    [0.6, 9, 0],
    [0.75, 6, 2],
  ]);
  expect(levels(4)[1].commitment.expected).toEqual({ cost: 2, steps: -2, target: 6 });
});

test("task.hint: with the difficulty unknown there are no odds and no target", () => {
  expect(levels(null).map(({ odds, commitment }) => [odds, commitment.expected])).toEqual([
    [null, { cost: 0, steps: -1, target: null }],
    [null, { cost: 2, steps: -2, target: null }],
  ]);
});

test("task.impossible: nothing would be paid", () => {
  expect(levels(10)[1]).toMatchObject({ odds: { outcome: "impossible" }, cost: 0 });
});

test("task.retry: no Effort is refused", () => {
  expect(levels(4, { retry: true }).map(({ code }) => code)).toEqual(["retry-needs-effort", undefined]);
});

test("cost.pool: one level empties the Pool, and two are more than it holds", () => {
  const sheet = climber({ effort: 2, pools: { might: 2, speed: 11, intellect: 9 } });
  expect(levels(4, { sheet }).map(({ code, commitment }) => code ?? commitment.emptyPool)).toEqual([
    false,
    true,
    "pool-too-low",
  ]);
});
