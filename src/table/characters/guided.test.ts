import { expect, test } from "vitest";
import type { Guided } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { sheet } from "../testkit/party.ts";
import { TestTable } from "../testkit/table.ts";

const stats = (might: number, speed: number, intellect: number) => ({ might, speed, intellect });
const NONE = stats(0, 0, 0);

/** A fighter with 4 points in Might, 2 in Intellect, and 2 more of Speed from a descriptor. */
function create(table: TestTable, choices: Partial<Guided> = {}, changes: Partial<Sheet> = {}) {
  if (!table.state.members.p1) table.join("p1");
  const pools = stats(15, 12, 9);
  return table.try("p1", "create-character", {
    sheet: sheet("Hero", { effort: 1, pools, maxPools: pools, edge: stats(1, 1, 0), ...changes }),
    guided: { typeId: "fighter", points: stats(4, 0, 2), edge: NONE, extra: stats(0, 2, 0), ...choices },
  });
}

test("character.create: the GM's review card tells a guided character from one typed in", () => {
  const table = new TestTable();
  create(table);
  expect(table.card("gm", "review").guided).toMatchObject({
    type: { id: "fighter" },
    extra: stats(0, 2, 0),
    addsUp: true,
  });
  table.join("p2");
  table.do("p2", "create-character", { sheet: sheet("Veteran", { tier: 4 }) });
  expect(table.card("gm", "review").guided).toBeNull();
});

test.each<[Partial<Guided>, Partial<Sheet>, object]>([
  [{ points: stats(4, 1, 2) }, {}, { code: "wrong-points", field: "guided.points", params: { spent: 7, total: 6 } }],
  [{ points: stats(4, 0, 1) }, {}, { code: "wrong-points", field: "guided.points" }],
  [{ edge: stats(1, 0, 0) }, {}, { code: "wrong-points", field: "guided.edge", params: { spent: 1, total: 0 } }],
  [{ typeId: "all-rounder" }, {}, { code: "wrong-points", field: "guided.edge", params: { spent: 0, total: 1 } }],
  [{ extra: stats(0, -10, 0) }, {}, { code: "too-small", field: "guided.extra.speed", params: { limit: -9 } }],
  [{ typeId: "constructor" }, {}, { code: "not-found", field: "guided.typeId" }],
  [{ extra: NONE }, {}, { code: "does-not-add-up", field: "sheet.maxPools.speed", params: { expected: 10 } }],
  [{}, { edge: stats(1, 1, 1) }, { field: "sheet.edge.intellect" }],
  [{}, { effort: 2 }, { field: "sheet.effort" }],
  [{}, { tier: 2 }, { field: "sheet.tier" }],
  [{}, { cypherLimit: 3 }, { field: "sheet.cypherLimit" }],
])("character.create: %j with %j is refused", (choices, changes, refusal) => {
  expect(create(new TestTable(), choices, changes)).toMatchObject(refusal);
});

test("character.create: an edit before approval that breaks the points shows on the review card", () => {
  const table = new TestTable();
  create(table);
  const characterId = table.card("gm", "review").character.id;
  const decisionId = table.decision("gm", "sheet-review");
  table.do("gm", "review-character", { decisionId, verdict: "returned", note: "Describe her" });
  table.do("p1", "edit-character", { characterId, changes: { maxPools: { might: 20 } } });
  table.do("p1", "resubmit-character", { decisionId: table.decision("p1", "sheet-returned") });
  expect(table.card("gm", "review")).toMatchObject({ status: "submitted", guided: { addsUp: false } });
  table.do("p1", "edit-character", { characterId, changes: { maxPools: { might: 15 } } });
  expect(table.card("gm", "review").guided?.addsUp).toBe(true);
});

test("character.create: the GM edits the types, and a new one needs a name of its own", () => {
  const table = new TestTable();
  const [fighter] = table.view("gm").header.types;
  const set = (...more: object[]) =>
    table.try("gm", "set-character-types", { types: [fighter, ...more.map((type) => ({ ...fighter, ...type }))] });
  expect(set({ id: "brute" })).toEqual({ code: "required", field: "types.1.name" });
  expect(set({ name: "Brute" })).toEqual({ code: "duplicate", field: "types.1.id" });
  expect(set({ id: "a", name: "Brute" }, { id: "b", name: "BRUTE" })).toMatchObject({ field: "types.2.name" });

  set({ id: "brute", name: "Brute", pools: stats(11, 12, 7) });
  expect(create(table, { typeId: "adept" })).toMatchObject({ code: "not-found" });
  create(table, { typeId: "brute", extra: NONE });
  expect(table.card("gm", "review").guided?.type.name).toBe("Brute");
});

function returned() {
  const table = new TestTable();
  create(table);
  const { character, guided } = table.card("gm", "review");
  const decisionId = table.decision("gm", "sheet-review");
  table.do("gm", "review-character", { decisionId, verdict: "returned", note: "Again" });
  if (!guided) throw new Error("It was not guided");
  return { table, characterId: character.id, guided, maxPools: table.sheet(character.id).maxPools };
}

test("character.create: a point that is moved to another Pool still adds up, and one taken from the type does not", () => {
  const { table, characterId, guided, maxPools } = returned();
  const move = (points: number) => {
    const changes = { maxPools: { might: maxPools.might - points, speed: maxPools.speed + points } };
    table.do("p1", "edit-character", { characterId, changes });
    return table.card("gm", "review").guided;
  };
  const points = { might: guided.points.might - 1, speed: guided.points.speed + 1 };
  expect(move(1)).toMatchObject({ addsUp: true, points });
  expect(move(guided.points.might + 1)?.addsUp).toBe(false);
});

test("character.create: a returned sheet can be given new choices, which are checked as the first were", () => {
  const { table, characterId, guided: first, maxPools } = returned();
  const guided = { ...first, typeId: first.type.id, extra: { ...first.extra, speed: first.extra.speed + 2 } };
  const edit = (speed: number) => ({ characterId, guided, changes: { maxPools: { speed: maxPools.speed + speed } } });
  expect(table.try("p1", "edit-character", edit(3))).toMatchObject({ code: "does-not-add-up" });
  table.do("p1", "edit-character", edit(2));
  table.do("p1", "resubmit-character", { decisionId: table.decision("p1", "sheet-returned") });
  expect(table.card("gm", "review").guided).toMatchObject({ addsUp: true, extra: guided.extra });

  table.do("gm", "review-character", { decisionId: table.decision("gm", "sheet-review"), verdict: "approved" });
  expect(table.try("p1", "edit-character", edit(2))).toMatchObject({ code: "already-approved" });
});
