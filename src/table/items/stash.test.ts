import { expect, test } from "vitest";
import { Pack, VIAL } from "../testkit/pack.ts";

const HEALS = [{ kind: "heal", amount: "level", when: "action" }] as const;
const ROPE = { name: "Rope", quantity: 3, note: "Stolen" };

const stash = (table: Pack, memberId = "p3") => table.view(memberId).stash;

function stocked(changes = {}) {
  const table = new Pack();
  table.do("gm", "give-goods", { toId: null, items: [{ ...VIAL, effects: [...HEALS], ...changes }], money: 10 });
  return { table, items: [{ itemId: stash(table).items[0].id }] };
}

test("items, gear and money go in and come out with their effects, and like stacks with like", () => {
  const table = new Pack({ gear: [ROPE], money: 9 });
  const itemId = table.give({ ...VIAL, quantity: 3, effects: [...HEALS] });
  const put = { characterId: table.hero, items: [{ itemId, quantity: 1 }] };
  table.do("p1", "put-in-stash", { ...put, gear: [{ name: "rope", quantity: 2 }], money: 4 });
  table.do("p1", "put-in-stash", put);
  expect(stash(table)).toMatchObject({
    items: [{ quantity: 2, known: { effects: HEALS } }],
    gear: [{ name: "Rope", quantity: 2, note: "" }],
    money: 4,
  });

  table.do("p2", "take-from-stash", {
    characterId: table.ally,
    items: [{ itemId: stash(table).items[0].id }],
    money: 3,
  });
  expect(table.items(table.ally, "p2")).toMatchObject([{ quantity: 2, known: { effects: HEALS } }]);
  expect([table.sheet(table.hero).money, table.sheet(table.ally).money, stash(table).money]).toEqual([5, 3, 1]);
  expect(table.card("p3", "stash")).toMatchObject({ event: "took", characterId: table.ally, money: 3 });
});

test("of two who reach for the same thing, the second is told that it is gone", () => {
  const { table, items } = stocked();
  expect(table.try("p2", "take-from-stash", { characterId: table.hero, items })).toEqual({ code: "forbidden" });
  table.do("p1", "take-from-stash", { characterId: table.hero, items, money: 7 });
  const second = { characterId: table.ally };
  expect(table.try("p2", "take-from-stash", { ...second, items })).toMatchObject({ code: "not-in-stash" });
  expect(table.try("p2", "take-from-stash", { ...second, money: 7 })).toMatchObject({ params: { left: 3 } });
});

test("character.cypher: taking one past the limit warns its taker, and nobody else", () => {
  const { table, items } = stocked({ quantity: 3 });
  table.do("p1", "take-from-stash", { characterId: table.hero, items });
  expect(["p1", "p2"].map((id) => table.card(id, "stash").overLimit)).toEqual([{ load: 3, limit: 2 }, null]);
});

test("an unidentified item stays so until the GM tells, which a void takes back", () => {
  const { table, items } = stocked({ identified: false });
  expect(stash(table).items).toMatchObject([{ appearance: "A vial", known: null }]);
  const told = table.do("gm", "identify-in-stash", items[0]);
  expect(stash(table).items[0].known?.effects).toEqual(HEALS);
  table.void(told);
  expect(stash(table).items[0].known).toBeNull();
});

test("a void gives back only what is still there, and says what is not", () => {
  const table = new Pack({ money: 9 });
  const itemId = table.give(VIAL);
  const put = table.do("p1", "put-in-stash", { characterId: table.hero, items: [{ itemId }], money: 9 });
  table.do("p2", "take-from-stash", { characterId: table.ally, money: 5 });
  const { reversals } = table.void(put);
  expect(reversals.filter(({ missed }) => missed)).toMatchObject([{ characterId: null, what: { amount: -5 } }]);
  expect([table.sheet(table.hero).money, table.carried(), stash(table)]).toEqual([
    4,
    ["1 Mender"],
    { items: [], gear: [], money: 0 },
  ]);
});

test("what is done in a private scene is repeated in the log without its note, and voided there too", () => {
  const { table } = stocked();
  const sceneId = table.do("gm", "create-scene", { scene: { name: "Cellar", cast: [table.hero] } });
  const id = table.do("p1", "take-from-stash", { sceneId, characterId: table.hero, money: 2, note: "For the bribe" });
  const echo = table.card("p2", "stash");
  expect(echo).toMatchObject({ sceneId: table.state.logId, money: 2, note: "" });
  expect(table.try("gm", "void-action", { entryId: echo.id, reason: "Slip" })).toEqual({ code: "cannot-correct" });
  table.void(id);
  expect([table.card("p2", "stash").voided, stash(table).money]).toEqual([true, 10]);
});

test("fight.initiative: in a fight it takes the action, even if no scene is named", () => {
  const { table } = stocked();
  table.do("gm", "start-fight", {
    sceneId: table.sceneId,
    characterIds: [table.hero],
    foes: { existing: [{ npcId: table.npc(), distance: "short" }] },
  });
  table.dice(18).do("p1", "roll-initiative", { decisionId: table.decision("p1", "initiative"), commitment: {} });
  const take = { characterId: table.hero, money: 1 };
  const id = table.do("p1", "take-from-stash", take);
  expect(table.card("p2", "stash", id).sceneId).toBe(table.sceneId);
  expect(table.owed("p1")).not.toContain("action");
  expect(table.try("p1", "take-from-stash", take)).toHaveProperty("code");
  expect(stash(table).money).toBe(9);
});

test("gear does not join a stack of its name that has other effects", () => {
  const table = new Pack({ gear: [ROPE] });
  const gear = [{ ...ROPE, effects: [{ kind: "asset" as const, amount: 1 }] }];
  table.do("gm", "give-goods", { toId: null, gear });
  const refusal = { code: "gear-differs", params: { name: "Rope" } };
  expect(table.try("p1", "take-from-stash", { characterId: table.hero, gear: [{ name: "Rope" }] })).toEqual(refusal);
  expect(table.try("gm", "give-goods", { toId: table.hero, gear })).toEqual(refusal);
});

test("a full stash refuses before any level is rolled", () => {
  const table = new Pack();
  table.do("gm", "give-goods", { toId: null, items: Array(100).fill(VIAL) });
  const items = [{ ...VIAL, level: "1d6" }];
  expect(table.try("gm", "give-goods", { toId: null, items })).toEqual({ code: "stash-full" });
});

const GAFF = {
  name: "Gaff",
  kind: "melee",
  weight: "medium",
  damage: 4,
  range: "immediate",
  practiced: true,
  cost: 0,
  pool: "might",
} as const;
const APRON = { name: "Apron", rating: 1, speedCost: 1, suit: true, worn: true };
const ARMS = [
  { name: "Gaff", quantity: 1, note: "", weapon: GAFF },
  { name: "Apron", quantity: 1, note: "", armor: APRON },
];

test("a weapon and armor go through the stash onto a sheet's lists, and off them with the last one", () => {
  const table = new Pack();
  const [before, gear] = [table.sheet(table.hero), ARMS.map(({ name }) => ({ name }))];
  table.do("gm", "give-goods", { toId: null, gear: ARMS });
  table.do("p1", "take-from-stash", { characterId: table.hero, gear });
  expect(table.sheet(table.hero).attacks.at(-1)).toMatchObject(GAFF);
  expect(table.sheet(table.hero).armor.at(-1)).toMatchObject({ ...APRON, worn: false });

  const put = table.do("p1", "put-in-stash", { characterId: table.hero, gear });
  expect(table.sheet(table.hero)).toEqual(before);
  table.void(put);
  expect(table.sheet(table.hero).attacks.at(-1)).toMatchObject(GAFF);
});

test("a weapon that was given and voided leaves the sheet's own of that name alone", () => {
  const table = new Pack({ attacks: [{ ...GAFF, damage: 5 }] });
  table.void(table.do("gm", "give-goods", { toId: table.hero, gear: ARMS }));
  expect(table.sheet(table.hero).attacks).toMatchObject([{ name: "Gaff", damage: 5 }]);
});
