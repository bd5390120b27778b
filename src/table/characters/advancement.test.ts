import { expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { NO_ADVANCES } from "../../rules/index.ts";
import { Pack } from "../testkit/pack.ts";

type Step = CommandInput<"advance">["step"];

const POOLS: Step = { kind: "pools", points: { might: 3, speed: 0, intellect: 1 } };
const EDGE: Step = { kind: "edge", stat: "speed" };
const EFFORT: Step = { kind: "effort" };
const SKILL: Step = { kind: "skill", name: "Swimming" };
const OTHER: Step = { kind: "other", name: "Light sleeper", text: "Wakes at once" };

const buy = (table: Pack, step: Step) => table.do("p1", "advance", { characterId: table.hero, step });
const tryBuying = (table: Pack, step: Step) => table.try("p1", "advance", { characterId: table.hero, step });

test("character.advance: four steps at 4 XP each reach the next tier, where each is to be had again", () => {
  const table = new Pack({ xp: 20 });
  for (const step of [POOLS, EDGE, EFFORT]) buy(table, step);
  expect(tryBuying(table, EDGE)).toEqual({ code: "step-taken", field: "step.kind" });
  expect(table.sheet(table.hero).tier).toBe(1);
  buy(table, SKILL);
  expect(table.card("gm", "advance")).toMatchObject({ tier: 1, reached: 2 });
  buy(table, EDGE);
  expect(table.sheet(table.hero)).toMatchObject({
    xp: 0,
    tier: 2,
    effort: 3,
    pools: { might: 13, speed: 10, intellect: 11 },
    maxPools: { might: 13, speed: 10, intellect: 11 },
    edge: { might: 0, speed: 2, intellect: 0 },
    skills: [{ name: "Swimming", level: "trained" }],
    advances: { ...NO_ADVANCES, edge: true },
  });
  expect(tryBuying(table, EFFORT)).toEqual({ code: "needs-xp", params: { xp: 4, left: 0 } });
  expect(table.timeline("p2").filter(({ kind }) => kind === "advance")).toEqual([]);
});

test("character.advance: the swap counts as a step, once, and so do those that a typed-in sheet states", () => {
  const table = new Pack({ xp: 12, advances: { ...NO_ADVANCES, pools: true, edge: true } });
  buy(table, OTHER);
  expect(tryBuying(table, { ...OTHER, name: "Deep sleeper" })).toMatchObject({ code: "step-taken" });
  buy(table, SKILL);
  expect(table.sheet(table.hero)).toMatchObject({ tier: 2, abilities: [{ name: "Light sleeper", cost: 0 }] });
});

test("character.advance: a sheet cannot state four steps below the last tier, and an edit leaves them alone", () => {
  const advances = { pools: true, edge: true, effort: true, skill: false, other: false };
  const table = new Pack({ advances });
  const edit = { characterId: table.hero, changes: { advances: { ...advances, skill: true } } };
  expect(table.try("p1", "edit-character", edit)).toEqual({
    code: "too-many",
    field: "changes.advances",
    params: { limit: 3 },
  });
  table.adjust({ money: 3 });
  expect(table.sheet(table.hero).advances).toEqual(advances);
});

test("character.advance: tier 6 is the last, and Effort stops at 6", () => {
  const table = new Pack({ xp: 24, tier: 6, effort: 6 });
  expect(tryBuying(table, EFFORT)).toMatchObject({ code: "over-maximum", params: { limit: 6 } });
  for (const step of [POOLS, EDGE, SKILL, OTHER]) buy(table, step);
  expect(table.sheet(table.hero).tier).toBe(6);
  expect(tryBuying(table, EFFORT)).toMatchObject({ code: "last-tier" });
});

test("character.advance: the Pool points must be 4, and only its player or the GM buys", () => {
  const table = new Pack({ xp: 4 });
  expect(tryBuying(table, { kind: "pools", points: { might: 3, speed: 2, intellect: 0 } })).toEqual({
    code: "wrong-points",
    field: "step.points",
    params: { spent: 5, total: 4 },
  });
  expect(table.try("p2", "advance", { characterId: table.hero, step: EDGE })).toEqual({ code: "forbidden" });
});

test.each([
  ["inability", []],
  ["trained", [{ name: "Natación", level: "specialized" }]],
] as const)("character.advance: a skill step on %s goes up one degree, however it is typed", (level, after) => {
  const table = new Pack({ xp: 4, skills: [{ name: "Natación", level }] });
  const before = table.sheet(table.hero);
  const bought = buy(table, { kind: "skill", name: " NATACION" });
  expect(table.sheet(table.hero).skills).toEqual(after);
  table.void(bought);
  expect(table.sheet(table.hero)).toEqual(before);
});

test("character.advance: nothing is above specialized", () => {
  const table = new Pack({ xp: 4, skills: [{ name: "Swimming", level: "specialized" }] });
  expect(tryBuying(table, SKILL)).toMatchObject({ code: "already-specialized" });
});

test.each([POOLS, EDGE, EFFORT, SKILL, OTHER])("voiding a $kind step leaves the sheet as it was", (step) => {
  const table = new Pack({ xp: 5, pools: { might: 0, speed: 10, intellect: 10 }, track: "impaired" });
  const before = table.sheet(table.hero);
  table.void(buy(table, step));
  expect(table.sheet(table.hero)).toEqual(before);
});

test("voiding the fourth step takes the tier back, unless later steps rest on it", () => {
  const advances = { ...NO_ADVANCES, pools: true, skill: true, other: true };
  const table = new Pack({ xp: 8, advances });
  table.void(buy(table, EFFORT));
  expect(table.sheet(table.hero)).toMatchObject({ tier: 1, advances, effort: 2, xp: 8 });

  const fourth = buy(table, EFFORT);
  buy(table, EFFORT);
  expect(table.void(fourth).reversals).toMatchObject([
    { missed: false, what: { change: { field: "effort", from: 4, to: 3 } } },
    { missed: true, what: { change: { field: "tier", from: 2, to: 1 } } },
  ]);
  expect(table.sheet(table.hero)).toMatchObject({ tier: 2, advances: { effort: true }, effort: 3, xp: 4 });
});

test("character.advance: a benefit at the GM's price is the player's to buy or decline, and is no step", () => {
  const table = new Pack({ xp: 3 });
  const before = table.sheet(table.hero);
  const answer = (xp: number, accept: boolean) => {
    table.do("gm", "offer-benefit", { characterId: table.hero, benefit: { name: "Local lore", xp } });
    return table.try("p1", "answer-benefit", { decisionId: table.decision("p1", "benefit"), accept });
  };
  answer(2, false);
  expect(table.card("p1", "benefit").status).toBe("declined");
  expect(answer(4, true)).toEqual({ code: "needs-xp", params: { xp: 4, left: 3 } });
  table.void(table.card("gm", "benefit").id);
  expect(table.owed("p1")).toEqual([]);

  answer(2, true);
  expect(table.sheet(table.hero)).toMatchObject({ xp: 1, abilities: [{ name: "Local lore" }], advances: NO_ADVANCES });
  table.void(table.card("gm", "benefit").id);
  expect(table.sheet(table.hero)).toEqual(before);
});
