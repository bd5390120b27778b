import { expect, test } from "vitest";
import type { Speakers } from "../../contract/site/moving.ts";
import type { Document } from "../../contract/story/document.ts";
import { ok, verdict } from "../testkit/client.ts";
import { readPage } from "../testkit/codex.ts";
import { npc, prose } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";
import { lines, movesIn, postsOf, story, textsOf } from "./testkit/stories.ts";

/** A shown scene with the posts 0 to 3, of which Uno's character speaks the last. */
async function shownScene() {
  const table = await openTable();
  const file = story("Vado", [0, 1, 2, 3], (number) => (number === 3 ? "Ysolt" : "Director"));
  const { sceneId } = await movesIn(table.gm, { "a.json": file });
  await table.gm.does("edit-scene", { sceneId, scene: { name: "Vado" } });
  return { ...table, sceneId, ids: (await postsOf(table.gm, sceneId)).map(({ id }) => id) };
}

function quoting(...ids: string[]): Document {
  const content = [{ type: "paragraph" as const, content: [{ type: "text" as const, text: "Cita" }] }];
  return {
    type: "doc",
    content: ids.map((entryId) => ({ type: "blockquote", attrs: { entryId, speaker: "" }, content })),
  };
}

test("the readers of many posts change at once: on pages, in streams, in search and in quotes", async () => {
  const { gm, one, two, sceneId, ids } = await shownScene();
  const [, a = "", b = "", spoken = ""] = ids;
  const reply = await one.makes("write-post", { sceneId, speaker: { kind: "member" }, document: quoting(a, b) });
  const stream = await one.device.stream(gm.gameId);
  await gm.does("set-readers", { entryIds: [a, b, spoken], audience: [two.characterId] });
  expect(await textsOf(one, sceneId)).toEqual([...lines([0, 3]), "[…]\n[…]"]);
  expect(await textsOf(two, sceneId)).toEqual([...lines([0, 1, 2, 3]), "[…]\n[…]"]);
  expect((await ok(one.get("/search?q=linea"))).found.map(({ id }: { id: string }) => id)).toEqual([spoken, ids[0]]);

  await gm.does("edit-post", { entryId: b, document: quoting(a) });
  expect(await verdict(gm.tries("set-readers", { entryIds: [b], audience: "everyone" }))).toBe("409 quote-wider");
  await gm.does("set-readers", { entryIds: [b, a], audience: "everyone" });
  await stream.until(() => stream.messages.length > 2);
  expect(stream.messages.slice(1)).toMatchObject([
    { update: { deleted: [{ id: a }, { id: b }], changed: [{ id: spoken }, { id: reply }] } },
    { update: { backfilled: [sceneId] } },
  ]);
  await gm.does("set-readers", { entryIds: [spoken], audience: [], withSpeakers: false });
  expect(await textsOf(one, sceneId)).toEqual([...lines([0, 1]), "Cita", "[…]\n[…]"]);
  expect((await one.game()).unread[sceneId]).toBeUndefined();

  for (const [id, refusal] of Object.entries({ [reply]: "403 forbidden", nothing: "404 not-found" }))
    expect(await verdict(gm.tries("set-readers", { entryIds: [a, id], audience: [] }))).toBe(refusal);
  expect(await textsOf(one, sceneId)).toContain("Línea 1");
});

test("an imported post is the GM's to edit, re-voice and delete, and not its character's player's", async () => {
  const { gm, one, two, sceneId, ids } = await shownScene();
  const entryId = ids[3] ?? "";
  await gm.does("edit-post", { entryId, document: prose("Sin el secreto") });
  expect(await verdict(one.get(`/entries/${entryId}/history`))).toBe("403 forbidden");
  expect(await verdict(one.tries("delete-post", { entryId }))).toBe("403 forbidden");
  await gm.does("change-speaker", { entryId, speaker: { kind: "character", id: two.characterId } });
  expect((await postsOf(one, sceneId))[3]).toMatchObject({ text: "Sin el secreto", speaker: { name: "Quirce" } });
  await gm.does("delete-post", { entryId });
  expect(await textsOf(one, sceneId)).toEqual(lines([0, 1, 2]));
});

test("an imported NPC's lines lead to its page only for who knows it, and appear there only to their readers", async () => {
  const { gm, one, two } = await openTable();
  const id = await gm.makes("create-npc", { npc: npc({ name: "El farero", known: false }) });
  const { sceneId } = await movesIn(gm, { "a.json": story("Vado", [0, 1]) }, { Director: { kind: "npc", id } });
  await gm.does("edit-scene", { sceneId, scene: { name: "Vado" } });
  const [first, second] = await postsOf(one, sceneId);
  expect(first.speaker).toEqual({ kind: "npc", id: null, name: "El farero" });
  expect(await verdict(one.get(`/pages/${id}`))).toBe("404 not-found");

  await gm.does("add-part", { pageId: id, document: prose("Cobra en sal"), readers: "everyone" });
  await gm.does("set-readers", { entryIds: [first.id], audience: [two.characterId] });
  expect((await readPage(one, id)).appearsIn.scenes).toEqual([{ sceneId, entryId: second.id, count: 1 }]);
  expect((await readPage(two, id)).appearsIn.scenes).toEqual([{ sceneId, entryId: first.id, count: 2 }]);
});

test("the speakers to make known with some scenes are the unknown NPCs whom everyone would read there", async () => {
  const { gm, one } = await openTable();
  const moveIn = async (name: string, authors: string[]): Promise<string> =>
    (await movesIn(gm, { "a.json": story(name, [...authors.keys()], (number) => authors[number] ?? "") })).sceneId;
  await gm.does("create-npc", { npc: npc({ name: "Conocida" }) });
  const ford = await moveIn("Vado", ["Farero", "Farero", "Espía", "Borrado", "Conocida", "Ysolt", "Barquera"]);
  const [cellar, tower] = [await moveIn("Sótano", ["Carcelero"]), await moveIn("Torre", ["Campanera", "Farero"])];
  const [aside, , whisper, deleted] = await postsOf(gm, ford);
  await gm.does("set-readers", { entryIds: [aside.id, whisper.id], audience: [one.characterId] });
  await gm.does("delete-post", { entryId: deleted.id });
  await gm.does("edit-scene", { sceneId: cellar, scene: { name: "Sótano", hidden: true, cast: [one.characterId] } });
  const link = {
    type: "text" as const,
    text: "Alguien",
    marks: [{ type: "page" as const, attrs: { id: whisper.speaker.id } }],
  };
  const document: Document = { type: "doc", content: [{ type: "paragraph", content: [link] }] };
  await gm.does("write-post", { sceneId: ford, speaker: { kind: "narrator" }, document });

  async function speakersIn(...sceneIds: string[]): Promise<string[]> {
    const { speakers }: Speakers = await ok(gm.device.post(`${gm.path}/stories/speakers`, { sceneIds }));
    return speakers.map(({ name }) => name).sort();
  }
  expect(await speakersIn(ford, cellar)).toEqual(["Barquera", "Farero"]);
  expect(await speakersIn(ford, tower)).toEqual(["Barquera", "Campanera", "Farero"]);
  expect(await speakersIn(cellar, "nothing")).toEqual([]);
});

test("the GM reads a whisper by her chair, even if she named herself among its readers", async () => {
  const { gm, one, sceneId, ids } = await shownScene();
  await gm.does("set-readers", { entryIds: ids.slice(0, 1), audience: [(await gm.game()).view.me.id] });
  await gm.does("hand-chair", { memberId: (await one.game()).view.me.id });
  expect(await textsOf(gm, sceneId)).toEqual(lines([1, 2, 3]));
});

test("the latest post is the last imported one that I may read, until another is written", async () => {
  const { gm, two, sceneId, ids } = await shownScene();
  await gm.does("set-readers", { entryIds: ids.slice(3), audience: [] });
  expect(await ok(two.get("/latest"))).toMatchObject({ post: { text: "Línea 2" }, unread: null });
  expect((await ok(gm.device.get("/api/home"))).games).toMatchObject([{ latest: { text: "Línea 3" } }]);
  await gm.writes(sceneId, "Seguimos");
  expect(await ok(two.get("/latest"))).toMatchObject({ post: { text: "Seguimos" }, unread: { text: "Seguimos" } });
});
