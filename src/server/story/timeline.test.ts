import { describe, expect, test } from "vitest";
import type { Page } from "../../contract/site/api.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";

/** Posts of the GM's that Uno may read, every third a whisper to both Uno's ids, with hidden ones between. */
async function longScene(length: number) {
  const table = await openTable();
  const { gm, one, two, sceneId } = table;
  const both = [one.characterId, (await one.game()).view.me.id];
  const ids: string[] = [];
  let hiddenId = "";
  for (let index = 0; index < length; index++) {
    ids.push(await gm.writes(sceneId, `${index}`, index % 3 === 0 ? both : "everyone"));
    if (index % 4 === 0) hiddenId = await two.writes(sceneId, "Oculto", []);
  }
  const at = (index: number) => ids[index] ?? "";
  const span = (from: number, to: number, older: boolean, newer: boolean) => ({
    ids: ids.slice(from, to),
    older,
    newer,
  });
  const page = async (query = "") => shape(await one.page(sceneId, query));
  return { ...table, at, span, page, hiddenId };
}

const shape = ({ entries, older, newer }: Page) => ({ ids: entries.map(({ id }) => id), older, newer });

describe("paging", () => {
  test("cursors walk what I may read, 30 at a time", async () => {
    const { at, span, page } = await longScene(69);
    expect(await page(`?after=${at(0)}`)).toEqual(span(1, 31, true, true));
    expect(await page(`?after=${at(38)}`)).toEqual(span(39, 69, true, false));
    expect(await page(`?after=${at(68)}`)).toEqual(span(0, 0, true, false));
    expect(await page(`?before=${at(68)}`)).toEqual(span(38, 68, true, true));
    expect(await page(`?before=${at(30)}`)).toEqual(span(0, 30, false, true));
    expect(await page(`?around=${at(20)}`)).toEqual(span(15, 45, true, true));
    expect(await page(`?around=${at(67)}`)).toEqual(span(39, 69, true, false));
  });

  test("a page of long posts ends early, and the next goes on from it", async () => {
    const { gm, one, sceneId } = await openTable();
    const ids: string[] = [];
    for (let count = 0; count < 8; count++) ids.push(await gm.writes(sceneId, "ñ".repeat(50_000)));
    const page = async (query: string) => shape(await one.page(sceneId, query));
    expect(await page("?latest=1")).toEqual({ ids: ids.slice(5), older: true, newer: false });
    expect(await page(`?before=${ids[5]}`)).toEqual({ ids: ids.slice(2, 5), older: true, newer: true });
    expect(await page(`?after=${ids[0]}`)).toEqual({ ids: ids.slice(1, 4), older: true, newer: true });
    expect(await page(`?around=${ids[4]}`)).toEqual({ ids: ids.slice(1, 7), older: true, newer: true });
  });

  test("a scene opens at the first unread entry, or else at its end", async () => {
    const { one, sceneId, at, span, page } = await longScene(50);
    expect(await page()).toEqual(span(0, 30, false, true));
    await ok(one.marksRead(sceneId, at(9)));
    expect(await page()).toEqual(span(5, 35, true, true));
    expect((await one.page(sceneId)).firstUnreadId).toBe(at(10));
    await ok(one.marksRead(sceneId, at(49)));
    expect(await page()).toEqual(span(20, 50, true, false));
    expect((await one.page(sceneId)).firstUnreadId).toBeNull();
  });

  test("a deleted post still works as a cursor, for those who could read it", async () => {
    const { gm, one, sceneId, at, span, page, hiddenId } = await longScene(5);
    for (const entryId of [at(2), hiddenId]) await gm.does("delete-post", { entryId });
    expect(await page(`?before=${at(2)}`)).toEqual(span(0, 2, false, true));
    expect(await page(`?after=${at(2)}`)).toEqual(span(3, 5, true, false));
    expect(await verdict(one.get(`/entries/${at(2)}`))).toBe("404 not-found");
    expect(await verdict(one.get(`/scenes/${sceneId}/entries?after=${hiddenId}`))).toBe("404 not-found");
    expect(await verdict(one.get(`/scenes/${sceneId}/entries?after=${at(0)}&before=${at(4)}`))).toBe(
      "400 invalid-input",
    );
  });
});

describe("unread", () => {
  test("it counts up to 100, each entry once, and the mark never moves back", async () => {
    const { one, sceneId, at } = await longScene(105);
    expect((await one.game()).unread[sceneId]).toBe(100);
    expect(await ok(one.marksRead(sceneId, at(94)))).toEqual({ unread: 10 });
    expect(await ok(one.marksRead(sceneId, at(3)))).toEqual({ unread: 10 });
  });

  test("it leaves out my own entries, hidden ones and deleted ones", async () => {
    const { gm, one, two, sceneId } = await openTable();
    await one.writes(sceneId, "Mío");
    await two.writes(sceneId, "Solo para la DJ", []);
    await two.does("delete-post", { entryId: await two.writes(sceneId, "Borrado") });
    const counts = await Promise.all([gm, one, two].map(async (member) => (await member.game()).unread[sceneId]));
    expect(counts).toEqual([2, undefined, 1]);
  });
});

describe("posts", () => {
  test("earlier texts are for the author and the GM, and go when the post does", async () => {
    const { site, gm, one, two, sceneId } = await openTable();
    const written = site.now;
    const entryId = await one.writes(sceneId, "Hloa");
    site.now += 5;
    await one.does("edit-post", { entryId, document: prose("Hola") });
    await gm.does("pin-post", { entryId, pinned: true });
    await one.does("edit-post", { entryId, document: prose("Hola"), note: "Errata" });

    const path = `/entries/${entryId}/history`;
    const versions = [
      { at: written + 5, document: prose("Hola"), note: "" },
      { at: written, document: prose("Hloa"), note: "" },
    ];
    expect([await ok(one.get(path)), await ok(gm.get(path))]).toEqual([{ versions }, { versions }]);
    expect(await verdict(two.get(path))).toBe("403 forbidden");

    await one.does("delete-post", { entryId });
    expect(await verdict(gm.get(path))).toBe("404 not-found");
    // The first sweep sees that there have been writes, and the second that they have stopped.
    for (const _ of [1, 2]) await site.server.sweep();
    expect(await site.stored()).not.toMatch(/Hloa|Errata/);
  });

  test("a pinned whisper is listed for its readers only", async () => {
    const { gm, one, two, sceneId } = await openTable();
    const open = await gm.writes(sceneId, "Reglas");
    const whisper = await gm.writes(sceneId, "Pista", [one.characterId]);
    await gm.writes(sceneId, "Sin fijar");
    for (const entryId of [whisper, open]) await gm.does("pin-post", { entryId, pinned: true });
    expect((await ok(one.get(`/scenes/${sceneId}/pinned`))).entries).toMatchObject([{ id: open }, { id: whisper }]);
    expect((await ok(two.get(`/scenes/${sceneId}/pinned`))).entries).toMatchObject([{ id: open }]);
  });
});
