import { expect, test } from "vitest";
import { materials, Pack, ROD, VIAL } from "../testkit/pack.ts";
import { sheet } from "../testkit/party.ts";

const HIDDEN = { ...VIAL, identified: false };

test("the GM gives materials of several levels on one card, and voiding it takes back what is left", () => {
  const table = new Pack();
  const itemId = table.give(...materials(1, 2, 3));
  const gift = table.card("p1", "inventory");
  expect(gift).toMatchObject({ event: "gave", items: [1, 2, 3].map((level) => ({ known: { level } })) });
  expect(table.timeline("p2").filter(({ kind }) => kind === "inventory")).toEqual([]);

  table.do("p1", "remove-item", { characterId: table.hero, itemId });
  expect(table.card("gm", "inventory").event).toBe("dropped");
  expect(table.void(gift.id).reversals).toMatchObject([
    { missed: false, what: { amount: -1, item: { known: { level: 2 } } } },
    { missed: false, what: { amount: -1, item: { known: { level: 1 } } } },
    { missed: true, what: { amount: -1, item: { known: { level: 3 } } } },
  ]);
  expect(table.carried()).toEqual([]);
});

test("a player notes down and drops only their own items, and no more than they have", () => {
  const table = new Pack();
  const characterId = table.hero;
  expect(table.try("p2", "add-items", { characterId, items: [VIAL] })).toEqual({ code: "forbidden" });
  table.do("p1", "add-items", { characterId, items: [{ ...VIAL, quantity: 3 }] });
  expect(table.card("gm", "inventory").event).toBe("noted");

  const itemId = table.items()[0].id;
  expect(table.try("p2", "remove-item", { characterId, itemId })).toEqual({ code: "forbidden" });
  expect(table.try("p1", "remove-item", { characterId, itemId, quantity: 4 })).toEqual({
    code: "not-that-many",
    field: "quantity",
    params: { left: 3 },
  });
  const taken = table.do("gm", "remove-item", { characterId, itemId, quantity: 2 });
  expect(table.carried()).toEqual(["1 Mender"]);
  table.void(taken);
  expect(table.carried()).toEqual(["3 Mender"]);
});

test("before approval the inventory changes with no card", () => {
  const table = new Pack();
  table.join("p4");
  const characterId = table.do("p4", "create-character", { sheet: sheet("New") });
  table.do("p4", "add-items", { characterId, items: [VIAL] });
  expect(table.carried(characterId)).toEqual(["1 Mender"]);
  expect(table.timeline("gm").filter(({ kind }) => kind === "inventory")).toEqual([]);
});

test("character.cypher: a level in dice is rolled when found, and bad dice are refused before any is", () => {
  const table = new Pack();
  const items = [
    { ...VIAL, level: "1D6 + 2" },
    { ...VIAL, level: "many" },
  ];
  expect(table.try("gm", "add-items", { characterId: table.hero, items })).toMatchObject({
    code: "invalid-dice",
    field: "items.1.level",
  });
  table.dice(5);
  table.give(items[0]);
  expect(table.items()[0].known?.level).toBe(7);
});

test("character.cypher: an occultic one counts twice, and going over the limit warns and blocks nothing", () => {
  const table = new Pack();
  table.give(VIAL, VIAL);
  expect(table.card("p1", "inventory").overLimit).toBeNull();
  table.do("gm", "add-items", { ...table.acting, items: [{ ...VIAL, occultic: true }, ROD] });
  expect(table.character(table.hero, "p1").cypherLoad).toBe(4);
  for (const member of ["p1", "gm"]) expect(table.card(member, "inventory").overLimit).toEqual({ load: 4, limit: 2 });
  expect(table.card("p2", "inventory").overLimit).toBeNull();
});

test("character.cypher: only the GM is warned of what an unidentified occultic one counts for", () => {
  const table = new Pack();
  table.give(VIAL, { ...HIDDEN, occultic: true });
  expect([table.character().cypherLoad, table.character(table.hero, "p1").cypherLoad]).toEqual([3, 2]);
  expect(table.card("gm", "inventory").overLimit).toEqual({ load: 3, limit: 2 });
  expect(table.card("p1", "inventory").overLimit).toBeNull();
});

test("character.cypher: the GM edits a hidden item unseen, identifies it, and can void either", () => {
  const table = new Pack();
  const item = { characterId: table.hero, itemId: table.give(HIDDEN) };
  const seen = table.timeline("p1");
  const edit = table.do("gm", "edit-item", { ...item, changes: { level: 6, name: "Mender" } });
  expect(table.card("gm", "inventory").changes).toEqual([{ field: "level", item: null, from: 4, to: 6 }]);
  expect(table.timeline("p1")).toEqual(seen);
  expect(table.try("gm", "edit-item", { ...item, changes: { level: 6 } })).toEqual({ code: "nothing-changed" });

  const told = table.do("gm", "edit-item", { ...item, changes: { identified: true, text: "Knits bone" } });
  expect(table.items(table.hero, "p1")[0].known).toMatchObject({ name: "Mender", level: 6, text: "Knits bone" });
  expect(table.card("p1", "inventory")).toMatchObject({ event: "identified", changes: [{ field: "identified" }] });

  table.void(edit);
  table.void(told);
  expect(table.items(table.hero, "p1")[0].known).toBeNull();
  expect(table.items()[0].known).toMatchObject({ level: 4, text: "Knits flesh" });
});

test("items, gear and money change hands together, and voiding brings them back", () => {
  const table = new Pack({ money: 10, gear: [{ name: "Rope", quantity: 2, note: "Frayed" }] });
  table.adjust({ gear: [{ name: "rope", quantity: 1, note: "" }] }, table.ally);
  const itemId = table.give({ ...VIAL, quantity: 3 });
  const before = table.view("gm").characters;
  const handed = table.do("p1", "hand-over", {
    ...table.acting,
    audience: [],
    toId: table.ally,
    items: [{ itemId }],
    gear: [{ name: " ROPE", quantity: 1 }],
    money: 7,
  });
  expect([table.carried(), table.carried(table.ally)]).toEqual([[], ["3 Mender"]]);
  expect(table.sheet(table.hero)).toMatchObject({ money: 3, gear: [{ quantity: 1 }] });
  expect(table.sheet(table.ally)).toMatchObject({ money: 7, gear: [{ name: "rope", quantity: 2 }] });
  expect(table.card("p2", "inventory")).toMatchObject({ event: "handed", overLimit: { load: 3, limit: 2 } });
  expect(table.card("p1", "inventory").overLimit).toBeNull();
  expect(table.timeline("p3").map(({ id }) => id)).not.toContain(handed);

  table.void(handed);
  expect(table.view("gm").characters).toEqual(before);
});

test("nobody hands over what they do not have, or to themselves", () => {
  const table = new Pack({ money: 5, gear: [{ name: "Rope", quantity: 1, note: "" }] });
  const itemId = table.give(VIAL);
  const hand = (what: object) => table.try("p1", "hand-over", { ...table.acting, toId: table.ally, ...what });
  expect(hand({})).toEqual({ code: "required", field: "items" });
  expect(hand({ money: 6 })).toEqual({ code: "not-that-many", field: "money", params: { left: 5 } });
  expect(hand({ items: [{ itemId }, { itemId }] })).toEqual({ code: "item-gone", field: "items.1.itemId" });
  expect(hand({ gear: [{ name: "Rope", quantity: 2 }] })).toMatchObject({ code: "not-that-many" });
  expect(hand({ gear: [{ name: "Lamp" }] })).toMatchObject({ code: "not-on-sheet" });
  expect(hand({ money: 1, toId: table.hero })).toEqual({ code: "invalid-input", field: "toId" });
  table.adjust({ money: 9_999_999 }, table.ally);
  expect(hand({ money: 1 })).toMatchObject({ code: "no-room" });
  expect(table.carried()).toEqual(["1 Mender"]);
});

test("a voided hand-over returns only what is left, as it now is", () => {
  const table = new Pack();
  const items = [{ itemId: table.give({ ...VIAL, quantity: 3 }), quantity: 2 }, { itemId: table.give(ROD) }];
  const handed = table.do("p1", "hand-over", { ...table.acting, toId: table.ally, items });
  const [vials, rod] = table.items(table.ally);
  const acting = { ...table.acting, characterId: table.ally };
  table.do("p2", "use-item", { ...acting, itemId: vials.id });
  table.dice(1).do("p2", "use-item", { ...acting, itemId: rod.id });

  expect(table.void(handed).reversals.filter(({ missed }) => missed)).toMatchObject([{ what: { amount: 1 } }]);
  expect(table.items()).toMatchObject([{ quantity: 2 }, { depleted: true }]);
  expect(table.items(table.ally)).toEqual([]);
});

test("character.cypher: whoever has identified an item explains it on handing it over", () => {
  const table = new Pack();
  const [studied, unknown] = [table.give(HIDDEN), table.give(HIDDEN)];
  table.dice(15).do("p1", "attempt-task", {
    ...table.acting,
    title: "Study",
    stat: "intellect",
    action: { kind: "identify", itemId: studied },
    commitment: {},
  });
  const items = [{ itemId: studied }, { itemId: unknown }];
  table.do("p1", "hand-over", { ...table.acting, toId: table.ally, items });
  expect(table.items(table.ally, "p2").map(({ known }) => known?.name)).toEqual(["Mender", undefined]);
});

test("the GM's notes on a character are hers alone", () => {
  const table = new Pack();
  const notes = { characterId: table.hero, gmNotes: "Is a spy" };
  expect(table.try("p1", "set-gm-notes", notes)).toEqual({ code: "forbidden" });
  table.do("gm", "set-gm-notes", notes);
  expect([table.character().gmNotes, table.character(table.hero, "p1").gmNotes]).toEqual(["Is a spy", null]);
});
