import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { breakTable, query, valuesOf } from "../testkit/database.ts";
import { npc, prose } from "../testkit/samples.ts";
import { offerTask, openTable, type Table } from "../testkit/table.ts";
import { SNAPSHOT_EVERY } from "./log.ts";

async function everything({ gm, one, two, sceneId }: Table) {
  const seen = [gm, one, two].map(async (member) => {
    const game = await member.game();
    return [game, await member.page(sceneId), await member.page(game.view.logId)];
  });
  return Promise.all(seen);
}

test("a restart loses nothing, from a snapshot or from the log alone", async () => {
  const table = await openTable();
  const { site, gm, one, two, sceneId } = table;
  for (let money = 0; money < 2 * SNAPSHOT_EVERY; money++) {
    await two.does("edit-character", { characterId: two.characterId, changes: { money } });
  }
  await gm.does("create-npc", { npc: npc() });
  const entryId = await two.writes(sceneId, "Psst", [one.characterId]);
  await two.does("edit-post", { entryId, document: prose("Oye") });
  await ok(one.marksRead(sceneId, entryId));
  site.dice.push(2);
  await one.does("take-task", { ...(await offerTask(table)), commitment: { effort: 1 } });
  const before = await everything(table);

  await site.restart();
  expect(await everything(table)).toEqual(before);

  expect(await valuesOf(site, "select version from snapshots order by 1")).toEqual([0, 2 * SNAPSHOT_EVERY]);
  await site.restart(() => query(site, "delete from snapshots where version > 0"));
  expect(await everything(table)).toEqual(before);

  site.dice.push(15);
  const { update } = await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "reroll" });
  expect(update.changed).toMatchObject([{ dice: [2, 15], outcome: "success" }]);
});

test("a write that fails halfway leaves no trace, and can be sent again", async () => {
  const table = await openTable();
  const { site, one } = table;
  const take = { ...(await offerTask(table)), commitment: { effort: 1 } };
  const before = await everything(table);
  const repair = await breakTable(site, "entry_readers");
  site.dice.push(12, 12);
  expect(await verdict(one.tries("take-task", take, "k"))).toBe("500 server-error");
  expect(await everything(table)).toEqual(before);

  await repair();
  await one.does("take-task", take, "k");
  expect((await one.sheet())?.pools.might).toBe(13);
});

test("a game stored in an unknown format is not guessed at", async () => {
  const { site, gm } = await openTable();
  await site.restart(() => query(site, "update game_log set format = format + 1"));
  expect(await verdict(gm.get(""))).toBe("500 server-error");
});

test("the home page has what is owed and unread, without sheets or NPCs", async () => {
  const table = await openTable();
  await table.gm.does("create-npc", { npc: npc() });
  await offerTask(table);
  expect((await ok(table.one.device.get("/api/home"))).games).toMatchObject([
    {
      view: { decisions: [{ kind: "offer", mine: true }], characters: [{ sheet: null }, { sheet: null }], npcs: [] },
      unread: { [table.sceneId]: 1 },
    },
  ]);
});

test("a home page is the same from memory, from an outline and with an outline that is out of date", async () => {
  const table = await openTable();
  const { site, gm, one, two, sceneId } = table;
  const homes = () => Promise.all([gm, one, two].map(({ device }) => ok(device.get("/api/home"))));
  const over = await gm.makes("create-scene", { scene: { name: "El vado", recap: "Cruzaron" } });
  await one.writes(over, "Adiós");
  await gm.does("set-scene-status", { sceneId: over, status: "archived" });
  await gm.does("create-npc", { npc: npc() });
  await offerTask(table);
  const first = await homes();
  // Its author has nothing unread in the scene that is over.
  expect(first.map(({ games }) => games[0].view.scenes.length)).toEqual([2, 1, 2]);

  // With no log to load, only the outline can answer.
  await site.restart(() => query(site, "update game_log set format = format + 1"));
  expect(await homes()).toEqual(first);
  await site.restart(() => query(site, "update game_log set format = format - 1"));

  const [{ version, state }] = await query(site, "select version, state from outlines");
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre", hidden: true } });
  const second = await homes();
  expect(second).not.toEqual(first);
  await site.restart(() => query(site, `update outlines set version = ${version}, state = '${state}'`));
  expect(await homes()).toEqual(second);
  expect(await valuesOf(site, "select version from outlines")).toEqual([Number(version) + 1]);
});
