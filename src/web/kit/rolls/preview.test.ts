import { expect, test } from "vitest";
import { plainTerms } from "../../../referee/rolls/terms.ts";
import { Skirmish, weapon } from "../../../table/testkit/skirmish.ts";
import { firstPicks } from "./picks.ts";
import { previewRoll } from "./preview.ts";
import { teamKey, teamOptions } from "./TeamFields.tsx";
import { climber } from "./testkit/sheet.ts";

function foresee(table, roll, picks = {}, viewer = "p1") {
  const view = table.view(viewer);
  const roller = { view, sceneId: table.sceneId, character: view.characters.find(({ id }) => id === table.hero) };
  const result = previewRoll(roller, roll, { ...firstPicks(roller.character.sheet, {}), ...picks });
  return { ...result, options: result.frame && teamOptions(roller, result.frame).map(({ team }) => teamKey(team)) };
}

function levels(difficulty, { sheet = climber(), retry = false } = {}) {
  const roll = { kind: "task", terms: plainTerms("Trepo", "might", difficulty), retry };
  const table = new Skirmish(sheet);
  return Array.from({ length: sheet.effort + 1 }, (_, effort) => foresee(table, roll, { effort }));
}

function attack(table, name = "Sword", targetIds = [table.foe]) {
  const order = { weapon: { kind: "attack", name }, targetIds, meleeStat: "might", situations: [], damageEffort: 0 };
  return { kind: "attack", attack: order };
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

test("task.hint: the GM, acting for a character, is shown no more than its player", () => {
  const table = new Skirmish().fight();
  expect(foresee(table, attack(table), {}, "gm")).toMatchObject({ odds: null, damage: 4 });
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

test("fight.effort-damage: a level adds 3 at the shared price, and is dropped for covering fire", () => {
  const table = new Skirmish().fight();
  const picks = { effort: 1, damageEffort: 1 };
  expect(foresee(table, attack(table, "Bow"), picks)).toMatchObject({ damage: 7, cost: 5 });
  const covering = { ...picks, team: { kind: "covering-fire" } };
  expect(foresee(table, attack(table, "Bow"), covering)).toMatchObject({ damage: 0, damageEffort: 0, cost: 3 });
});

test("fight.area: foes of different levels each have their own odds", () => {
  const table = new Skirmish({ attacks: [weapon("Bomb", { area: true })] });
  table.fight({ level: 1, levelRevealed: true }, { level: 6, levelRevealed: true });
  expect(foresee(table, attack(table, "Bomb", table.foes), { damageEffort: 1 })).toMatchObject({
    odds: null,
    foes: [
      { target: 3, chance: 0.9 },
      { target: 18, chance: 0.15 },
    ],
    damage: 6,
  });
});

test("fight.area: alike foes share one figure, and a hidden level gives none", () => {
  const table = new Skirmish({ attacks: [weapon("Bomb", { area: true })] });
  table.fight({ levelRevealed: true }, { levelRevealed: true }, {});
  expect(foresee(table, attack(table, "Bomb", table.foes.slice(0, 2)), { effort: 1 }).odds).toMatchObject({
    target: 6,
    chance: 0.75,
  });
  expect(foresee(table, attack(table, "Bomb", table.foes.slice(1)), {})).toMatchObject({
    odds: null,
    foes: [{ target: 9 }],
  });
});

test("fight.wait: an attack with no target yet still has its cost and damage", () => {
  const table = new Skirmish().fight();
  expect(foresee(table, attack(table, "Sword", []), { effort: 1 })).toMatchObject({ odds: null, cost: 3, damage: 4 });
});

test("team.one-at-a-time: only what fits the roll, and what somebody can still answer, is offered", () => {
  const table = new Skirmish().fight();
  const offered = (name) => foresee(table, attack(table, name)).options;
  expect(offered("Sword")).toEqual(["gang-up", "pincer", "help", "complement"]);
  const heldId = table.attack("p2", { team: { kind: "hold", for: "pincer" } });
  expect(offered("Sword")).not.toContain(heldId);
  table.manoeuvre("p3", { kind: "pass" });
  expect(offered("Bow")).toEqual([heldId, "covering-fire"]);
});

test("effect.apply: a move or a tick that was picked for another weapon is neither sent nor paid for", () => {
  const effects = [{ kind: "damage", amount: 1, when: "move", countsFor: { roll: "melee" } }];
  const hunter = [{ kind: "damage", amount: 2, countsFor: { roll: "melee", circumstance: "beasts" } }];
  const abilities = [
    { name: "Thrust", cost: 3, pool: "intellect", eases: 0, text: "", effects },
    { name: "Hunter", cost: 0, pool: "might", eases: 0, text: "", effects: hunter },
  ];
  const table = new Skirmish({ abilities }).fight();
  const picks = { moves: [{ from: "ability", key: "Thrust" }], ticked: ["beasts"] };
  expect(foresee(table, attack(table), picks)).toMatchObject({ damage: 7, commitment: picks });
  const { damage, commitment } = foresee(table, attack(table, "Bow"), picks);
  expect([damage, commitment.moves, commitment.ticked, commitment.expected.cost]).toEqual([4, undefined, undefined, 0]);
});
