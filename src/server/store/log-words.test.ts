import { expect, test } from "vitest";
import { exportOf, importInto, unpack } from "../archive/testkit/files.ts";
import { allRows, inDatabase } from "../testkit/database.ts";
import { prose } from "../testkit/samples.ts";
import type { TestSite } from "../testkit/site.ts";
import { Member, openTable } from "../testkit/table.ts";
import { load, SNAPSHOT_EVERY } from "./log.ts";

const asking = { speaker: { kind: "narrator" }, waitFor: "everyone" } as const;

async function tablesWith(site: TestSite, word: string): Promise<string[]> {
  const tables = Object.entries(await allRows(site));
  return tables.filter(([, rows]) => JSON.stringify(rows).includes(word)).map(([name]) => name);
}

test("a deleted post that waited leaves no word of any version, and another that waits keeps its own", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const entryId = await gm.makes("write-post", { ...asking, sceneId, document: prose("salitre primero") });
  await gm.does("write-post", { ...asking, sceneId, audience: [two.characterId], document: prose("brea") });
  await gm.does("edit-post", { entryId, document: prose("salitre segundo") });
  for (let clock = 1; clock <= SNAPSHOT_EVERY; clock += 1) await gm.does("set-clock", { clock });
  await one.writes(sceneId, "Voy");
  expect(await tablesWith(site, "salitre")).toEqual(expect.arrayContaining(["game_log", "snapshots"]));

  await gm.does("delete-post", { entryId });
  expect(await tablesWith(site, "salitre")).toEqual([]);
  expect(JSON.stringify(unpack(await exportOf(gm)))).not.toContain("salitre");
  for (const upTo of [undefined, SNAPSHOT_EVERY - 1]) {
    const { state } = await inDatabase(site, (db) => load(db, gm.gameId, undefined, upTo));
    expect(JSON.stringify(state.open)).toContain("brea");
  }
});

test("nor does one that was written ahead, whether it was published or discarded", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const ahead = (text: string) => gm.makes("save-post-ahead", { ...asking, sceneId, document: prose(text) });
  await gm.does("discard-post-ahead", { postId: await ahead("salitre descartado") });
  const entryId = await gm.makes("publish-post-ahead", { postId: await ahead("salitre publicado") });
  for (const player of [one, two]) await player.writes(sceneId, "Voy");
  await gm.writes(sceneId, "Sigo");
  await gm.does("delete-post", { entryId });
  expect(await tablesWith(site, "salitre")).toEqual([]);
});

test("nor one that came with an import", async () => {
  const { site, gm, sceneId } = await openTable();
  const entryId = await gm.makes("write-post", { ...asking, sceneId, document: prose("salitre") });
  const copy = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const copied = (await copy.game()).view.decisions.find(({ kind }) => kind === "reply")?.entry;
  const { state } = await inDatabase(site, (db) => load(db, copy.gameId, undefined));
  expect(state.leftToGm).toEqual({ [copied?.sceneId ?? ""]: copied?.id });
  await gm.does("delete-post", { entryId });
  await copy.does("delete-post", { entryId: copied?.id ?? "" });
  expect(await tablesWith(site, "salitre")).toEqual([]);
});
