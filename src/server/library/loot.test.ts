import { expect, test } from "vitest";
import { ok } from "../testkit/client.ts";
import { type Member, openTable } from "../testkit/table.ts";

const HEALS = [{ kind: "heal", amount: "level", when: "action" }];

async function keep({ device }: Member, kind: string, details: object): Promise<string> {
  return (await ok(device.post("/api/library/add", { entry: { kind, details } }))).id;
}

const row = (weight: number, kind: string, name: string) => ({ weight, text: name, entry: { kind, name } });

async function withTables() {
  const table = await openTable();
  const { gm } = table;
  await keep(gm, "cypher", { kind: "cypher", name: "Bálsamo", level: "1d6+2", effects: HEALS });
  await keep(gm, "gear", { name: "Soga", quantity: 2, note: "" });
  await keep(gm, "table", { name: "Dispositivos", text: "", rows: [row(4, "cypher", "BALSAMO")] });
  const rows = [
    row(2, "gear", "Soga"),
    row(3, "table", "Dispositivos"),
    row(1, "artifact", "Farol"),
    row(1, "table", "Ruinas"),
  ];
  const tableId = await keep(gm, "table", { name: "Ruinas", text: "", rows });
  const roll = async (times: number, ...dice: number[]) => {
    table.site.dice.push(...dice);
    const { update } = await gm.does("roll-loot", { tableId, times });
    return update.added[0];
  };
  return { ...table, roll };
}

test("character.cypher: rows come up by weight, lead to entries and other tables, and levels are rolled", async () => {
  const { roll } = await withTables();
  expect((await roll(3, 2, 3, 1, 4, 6)).finds).toMatchObject([
    { rolls: [{ die: 2, sides: 7 }], gear: { name: "Soga", quantity: 2 } },
    { rolls: [{ table: "Ruinas" }, { table: "Dispositivos" }], item: { level: 6, effects: HEALS }, missing: false },
    { item: { kind: "artifact", name: "Farol", unstated: true }, missing: true },
  ]);
  expect((await roll(1, 7, 7, 7, 7, 7)).finds).toMatchObject([{ rolls: { length: 5 }, item: null, missing: true }]);
});

test("loot is handed out once, unidentified, and again after a void", async () => {
  const { gm, one, roll } = await withTables();
  const { id: entryId } = await roll(2, 1, 5, 1, 1);
  const gift = await gm.makes("hand-out-loot", { entryId, toId: one.characterId, finds: [1] });
  const items = async (member: Member) =>
    (await member.game()).view.characters.find(({ id }) => id === one.characterId)?.items;
  expect(await items(one)).toMatchObject([{ kind: "cypher", known: null }]);
  expect(await items(gm)).toMatchObject([{ known: { level: 3, effects: HEALS } }]);
  const again = await gm.tries("hand-out-loot", { entryId, toId: null, finds: [1] });
  expect(JSON.stringify(again.body)).toContain("loot-gone");

  await gm.does("void-action", { entryId: gift, reason: "Era para todos" });
  await gm.does("hand-out-loot", { entryId, toId: null });
  expect((await one.game()).view.stash).toMatchObject({ items: [{ known: null }], gear: [{ name: "Soga" }] });
});

test("a table of somebody else's library is not found", async () => {
  const { gm, one } = await openTable();
  const tableId = await keep(one, "table", { name: "Mía", text: "", rows: [{ weight: 1, text: "Un dedal" }] });
  expect((await gm.tries("roll-loot", { tableId })).status).toBe(404);
});

test("a looted weapon joins the attacks, and an oddity comes at its level", async () => {
  const { site, gm, one } = await openTable();
  const weapon = { name: "Bichero", kind: "melee", weight: "medium", damage: 4, range: "immediate", cost: 0 };
  await keep(gm, "weapon", { ...weapon, practiced: true, pool: "might" });
  await keep(gm, "gear", { name: "Peonza", quantity: 1, note: "Zumba", item: { kind: "oddity", level: "1d6" } });
  const rows = [row(1, "weapon", "Bichero"), row(1, "gear", "Peonza")];
  const tableId = await keep(gm, "table", { name: "Muelle", text: "", rows });
  site.dice.push(1, 2, 5);
  const entryId = await gm.makes("roll-loot", { tableId, times: 2 });
  await gm.does("hand-out-loot", { entryId, toId: one.characterId, identified: true });
  const character = (await one.game()).view.characters.find(({ id }) => id === one.characterId);
  expect(character?.sheet?.attacks.at(-1)).toMatchObject(weapon);
  expect(character?.items).toMatchObject([{ kind: "oddity", known: { level: 5, text: "Zumba" } }]);
});
