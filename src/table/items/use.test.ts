import { expect, test } from "vitest";
import { materials, Pack, ROD, VIAL } from "../testkit/pack.ts";

test("character.cypher: it has one use, with an ability's effects, and voiding gives it back", () => {
  const table = new Pack({ pools: { might: 0, speed: 10, intellect: 10 }, track: "impaired" });
  const use = { ...table.acting, itemId: table.give(VIAL) };
  const lasting = { influence: { kind: "asset", label: "Numb", amount: -1 }, lasts: "next-task" } as const;
  const used = table.do("p1", "use-item", { ...use, restore: { stat: "might", points: 4 }, lasting });
  expect([table.might, table.track, table.character().effects.length, table.carried()]).toEqual([4, "hale", 1, []]);
  expect(table.card("p1", "use").use).toMatchObject({ text: "Knits flesh", depletion: null, spent: true });
  expect(table.card("p2", "use").use).toMatchObject({ text: null, item: { known: { name: "Mender" } } });
  expect(table.try("p1", "use-item", use)).toEqual({ code: "item-gone", field: "itemId" });

  table.void(used);
  expect([table.might, table.track, table.character().effects, table.carried()]).toEqual([
    0,
    "impaired",
    [],
    ["1 Mender"],
  ]);
});

test("character.cypher: using an unidentified one tells nothing until the GM does", () => {
  const table = new Pack();
  const itemId = table.give({ ...VIAL, identified: false, quantity: 2 });
  const entryId = table.do("p1", "use-item", { ...table.acting, itemId });
  expect(table.card("p1", "use").use).toMatchObject({ item: { appearance: "A vial", known: null }, text: null });
  expect(table.card("gm", "use").use.text).toBe("Knits flesh");

  table.do("gm", "reveal-item", { entryId });
  expect(table.card("p1", "use").use).toMatchObject({ item: { known: { level: 4 } }, text: "Knits flesh" });
  expect(table.items(table.hero, "p1")).toMatchObject([{ quantity: 1, identified: true }]);
});

test("character.artifact: each use rolls its die, and the one within the range works and is its last", () => {
  const table = new Pack({ pools: { might: 5, speed: 10, intellect: 10 } });
  const use = { ...table.acting, itemId: table.give(ROD), restore: { stat: "might", points: 1 } } as const;
  table.dice(3).do("p1", "use-item", use);
  expect(table.card("p1", "use").use).toMatchObject({ depletion: { die: 3, atMost: 2, sides: 10 }, spent: false });
  const last = table.dice(2).do("p1", "use-item", use);
  expect([table.might, table.items()[0].depleted]).toEqual([7, true]);
  expect(table.try("p1", "use-item", use)).toEqual({ code: "item-depleted", field: "itemId" });

  table.void(last);
  expect([table.might, table.items()[0].depleted]).toEqual([6, false]);
});

test("character.artifact: only the one that was used of a stack is depleted", () => {
  const table = new Pack();
  const itemId = table.give({ ...ROD, quantity: 3 });
  const used = table.dice(1).do("p1", "use-item", { ...table.acting, itemId });
  expect(table.items()).toMatchObject([
    { quantity: 2, depleted: false },
    { quantity: 1, depleted: true },
  ]);
  table.void(used);
  expect(table.carried()).toEqual(["3 Sparker"]);
});

test("material is not for using, nor is another's item", () => {
  const table = new Pack();
  const [stuff, vial] = [table.give(...materials(1)), table.give(VIAL)];
  expect(table.try("p1", "use-item", { ...table.acting, itemId: stuff })).toMatchObject({ code: "invalid-input" });
  expect(table.try("p2", "use-item", { ...table.acting, itemId: vial })).toEqual({ code: "forbidden" });
  expect(table.try("p2", "use-item", { ...table.acting, characterId: table.ally, itemId: vial })).toMatchObject({
    code: "item-gone",
  });
});

function fight(table: Pack) {
  const npcId = table.npc({ level: 3 });
  const foes = { existing: [{ npcId, distance: "short" as const }] };
  table.do("gm", "start-fight", { sceneId: table.sceneId, characterIds: [table.hero], foes });
  table.dice(15).do("p1", "roll-initiative", { decisionId: table.decision("p1", "initiative"), commitment: {} });
  return npcId;
}

test("in a fight, using an item or handing one over takes the action", () => {
  const table = new Pack();
  const itemId = table.give({ ...VIAL, quantity: 3 });
  const hand = { ...table.acting, toId: table.ally, items: [{ itemId, quantity: 1 }] };
  fight(table);
  const used = table.do("p1", "use-item", { ...table.acting, itemId });
  expect(table.try("p1", "hand-over", hand)).toEqual({ code: "no-action-left" });
  table.void(used);
  table.do("p1", "hand-over", hand);
  expect(table.try("p1", "use-item", { ...table.acting, itemId })).toEqual({ code: "no-action-left" });
});

test("fight.ability: a cypher used on the unwilling is an attack, and is spent even by a miss", () => {
  const table = new Pack();
  const itemId = table.give({ ...VIAL, identified: false });
  const npcId = fight(table);
  const attack = (range: "immediate" | "short") => ({
    ...table.acting,
    attack: { weapon: { kind: "item", itemId, range, damage: 5 } as const, targetIds: [npcId] },
    commitment: {},
  });
  expect(table.try("p1", "attack", attack("immediate"))).toMatchObject({ code: "out-of-reach" });
  const shot = table.dice(8).do("p1", "attack", attack("short"));
  expect(table.card("p1", "task")).toMatchObject({
    outcome: "failure",
    terms: { title: "A vial", stat: "intellect" },
    use: { item: { known: null }, spent: true },
  });
  expect(table.carried()).toEqual([]);

  table.answer("reroll", 9);
  expect(table.state.npcs[npcId].health).toBe(4);
  table.void(shot);
  expect([table.carried(), table.state.npcs[npcId].health]).toEqual([["1 Mender"], 9]);
});

test("character.artifact: an attack rolls its depletion die once, however often the d20 is rerolled", () => {
  const table = new Pack();
  const weapon = { kind: "item", itemId: table.give(ROD), range: "short", damage: 3 } as const;
  const attack = { ...table.acting, attack: { weapon, targetIds: [table.npc()] }, commitment: {} };
  table.dice(1, 4).do("p1", "attack", attack);
  table.answer("reroll", 12);
  expect(table.card("p1", "task")).toMatchObject({ dice: [4, 12], use: { depletion: { die: 1 }, spent: true } });
  expect(table.try("p1", "attack", attack)).toEqual({ code: "item-depleted", field: "attack.weapon" });
});
