import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Document } from "../../contract/story/document.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { exportOf, importInto } from "../archive/testkit/files.ts";
import { DAY } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { linking, listPages, readPage, UNLINKED, writePage } from "../testkit/codex.ts";
import { allRows } from "../testkit/database.ts";
import { npc, prose } from "../testkit/samples.ts";
import { Member, openTable } from "../testkit/table.ts";
import { newPicture, showing } from "../testkit/writing.ts";

const names = async (member: Member) => (await listPages(member)).map(({ name }) => name);
const speaker = { kind: "narrator" } as const;

test("a reveal tells only the new readers, and voiding it leaves what another gave", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const part = await writePage(gm, "La llave");
  const first = await gm.makes("reveal-part", { ...part, sceneId, to: [one.characterId] });
  expect([await names(one), await names(two)]).toEqual([["La llave"], []]);
  expect(await verdict(gm.tries("reveal-part", { ...part, to: [one.characterId] }))).toBe("409 already-revealed");

  const second = await gm.makes("reveal-part", { ...part, sceneId, to: [one.characterId, two.characterId] });
  expect((await one.page(sceneId)).entries).toMatchObject([{ id: first, kind: "reveal", page: { name: "La llave" } }]);
  expect((await two.page(sceneId)).entries).toMatchObject([{ id: second }]);
  expect((await ok(two.get("/unread"))).unread[sceneId]).toBe(1);

  await gm.does("void-action", { entryId: first, reason: "Error" });
  expect(await names(one)).toEqual(["La llave"]);
  const { update } = await gm.does("void-action", { entryId: second, reason: "Error" });
  expect([update.pages, await names(one), await names(two)]).toEqual([[part.pageId], [], []]);
  for (const player of [one, two]) {
    expect((await player.page(sceneId)).entries).toEqual([]);
    expect((await ok(player.get("/unread"))).unread[sceneId] ?? 0).toBe(0);
    expect((await ok(player.get("/search?q=llave"))).found).toEqual([]);
    expect(JSON.stringify(await ok(player.device.get("/api/alerts")))).not.toContain("La llave");
  }
});

test("the GM can list just the pages that not everyone knows of", async () => {
  const { gm, one } = await openTable();
  const [key, map] = [await writePage(gm, "La llave"), await writePage(gm, "El mapa")];
  await gm.does("reveal-part", { ...key, to: [one.characterId] });
  await gm.does("reveal-part", { ...map, to: "everyone" });
  expect(await ok(gm.get("/secret-pages"))).toEqual({ ids: [key.pageId] });
  expect((await one.get("/secret-pages")).status).toBe(403);
  await gm.does("reveal-part", { ...key, to: "everyone" });
  expect(await ok(gm.get("/secret-pages"))).toEqual({ ids: [] });
});

test("an update has posts fetched again only when a page comes or goes", async () => {
  const { gm, one } = await openTable();
  const written = await one.does("create-page", { kind: "clue", name: "Deudas", document: prose("Debo sal") });
  const pageId = written.id ?? "";
  const { update: added } = await one.does("add-part", { pageId, document: prose("Y un remo") });
  const { update: renamed } = await gm.does("edit-page", { pageId, changes: { name: "Cuentas" } });
  const { update: deleted } = await one.does("delete-page", { pageId });
  expect([written.update, added, renamed, deleted].map(({ pages, relinked }) => [pages, relinked])).toEqual([
    [[pageId], [pageId]],
    [[pageId], undefined],
    [[pageId], undefined],
    [[pageId], [pageId]],
  ]);
});

test.each([true, false])("a character handed over with whispers: %s brings its parts or not", async (whispers) => {
  const { gm, one, two } = await openTable();
  const part = await writePage(gm, "La llave", [one.characterId]);
  const memberId = (await two.game()).view.me.id;
  await gm.does("hand-character", { characterId: one.characterId, memberId, whispers });
  expect([await names(one), await names(two)]).toEqual([[], whispers ? ["La llave"] : []]);
  expect((await readPage(gm, part.pageId)).knownTo).toEqual(whispers ? [one.characterId] : []);
  await gm.does("set-part-readers", { ...part, readers: [one.characterId] });
  expect(await names(two)).toEqual(["La llave"]);
});

test("the GM is told that a character reads its part again once it is handed on with its whispers", async () => {
  const { gm, one, two } = await openTable();
  const { characterId } = one;
  const hand = async (heir: Member, whispers: boolean) =>
    gm.does("hand-character", { characterId, memberId: (await heir.game()).view.me.id, whispers });
  await hand(two, false);
  const part = await writePage(gm, "La llave", [characterId]);
  await hand(one, true);
  expect(await names(one)).toEqual(["La llave"]);
  expect(await readPage(gm, part.pageId)).toMatchObject({
    knownTo: [characterId],
    parts: [{ readers: [characterId] }],
  });
  expect(await verdict(gm.tries("reveal-part", { ...part, to: [characterId] }))).toBe("409 already-revealed");
});

test("what the GM wrote passes with the chair, and a player's page stays with its author", async () => {
  const { gm, one, two } = await openTable();
  const [hers, theirs] = [await writePage(gm, "La llave"), await writePage(one, "Sospechas")];
  await gm.does("hand-chair", { memberId: (await one.game()).view.me.id });
  expect([await names(gm), await names(one)]).toEqual([[], ["La llave", "Sospechas"]]);
  expect(await verdict(gm.tries("delete-part", hers))).toBe("404 not-found");
  await one.does("hand-chair", { memberId: (await two.game()).view.me.id });
  expect(await names(one)).toEqual(["Sospechas"]);
  await two.does("remove-member", { memberId: (await one.game()).view.me.id });
  expect(await names(two)).toEqual(["La llave", "Sospechas"]);
  await two.does("delete-page", theirs);
  expect(await names(two)).toEqual(["La llave"]);
});

test("a player's page is theirs to edit, and the GM's to read and delete", async () => {
  const { gm, one, two } = await openTable();
  const part = await writePage(one, "Sospechas", [two.characterId]);
  const edit = { ...part, document: prose("Otra cosa"), savedAt: 0 };
  for (const other of [gm, two]) {
    expect((await readPage(other, part.pageId)).parts).toMatchObject([{ mine: false, secret: true }]);
    expect(await verdict(other.tries("edit-part", edit))).toBe("403 forbidden");
    expect(await verdict(other.tries("set-part-readers", { ...part, readers: "everyone" }))).toBe("403 forbidden");
  }
  expect(await verdict(two.tries("delete-page", part))).toBe("403 forbidden");
  await gm.does("delete-part", part);
  expect(await names(one)).toEqual([]);
});

test("a stale edit is refused, and a deleted part leaves no words", async () => {
  const { site, gm } = await openTable();
  const part = await writePage(gm, "La llave", [], prose("Zumaque"));
  const savedAt = (await readPage(gm, part.pageId)).parts[0]?.savedAt ?? 0;
  const edits = (text: string) => verdict(gm.tries("edit-part", { ...part, savedAt, document: prose(text) }));
  expect([await edits("Zumaque rojo"), await edits("Zumaque azul"), await edits("Zumaque rojo")]).toEqual([
    "200",
    "409 changed-meanwhile",
    "200",
  ]);
  expect((await readPage(gm, part.pageId)).parts).toMatchObject([{ document: prose("Zumaque rojo") }]);
  await gm.does("delete-page", part);
  expect(JSON.stringify(await allRows(site))).not.toMatch(/zumaque/i);
});

test("an NPC is a page, which appears where it speaks and outlasts it once written on", async () => {
  const { gm, one, sceneId } = await openTable();
  const id = await gm.makes("create-npc", { npc: npc({ name: "El farero" }) });
  const entryId = await gm.makes("write-post", { sceneId, speaker: { kind: "npc", id }, document: linking(id) });
  await gm.does("write-post", { sceneId, speaker, document: linking(id) });
  const gone = await gm.makes("write-post", { sceneId, speaker, document: linking(id) });
  await gm.does("edit-post", { entryId: gone, document: UNLINKED });
  const { pageId } = await writePage(gm, "El faro", "everyone", linking(id));
  expect((await one.page(sceneId)).entries[0]).toMatchObject({ speaker: { pageId: id }, document: linking(id) });
  expect(await readPage(one, id)).toMatchObject({
    kind: "person",
    isNpc: true,
    appearsIn: { scenes: [{ sceneId, count: 2, entryId }], pages: [{ id: pageId, name: "El faro" }] },
  });

  await gm.does("add-part", { pageId: id, document: prose("Cobra en sal"), readers: "everyone" });
  expect(await verdict(gm.tries("edit-page", { pageId: id, changes: { name: "Otro" } }))).toBe("409 page-of-npc");
  await gm.does("edit-npc", { npcId: id, changes: { name: "Anxo" } });
  await gm.does("remove-npc", { npcId: id });
  expect(await readPage(one, id)).toMatchObject({ name: "Anxo", isNpc: false, parts: [{ secret: false }] });
});

test("a horde is not listed", async () => {
  const { gm, one, sceneId } = await openTable();
  const foes = { groups: [{ npc: npc({ name: "Cría" }), count: 3, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [one.characterId], foes });
  expect([(await gm.game()).view.npcs.length, await names(gm)]).toEqual([3, []]);
});

test("an edit keeps the links that its author could not see, in the blocks that they left alone", async () => {
  const { gm, one, sceneId } = await openTable();
  const part = await writePage(gm, "La cisterna", "everyone");
  const entryId = await one.makes("write-post", {
    sceneId,
    speaker: { kind: "member" },
    document: linking(part.pageId),
  });
  await gm.does("set-part-readers", { ...part, readers: [] });
  const longer = ({ content }: Document): Document => ({ type: "doc", content: [...prose("Oye").content, ...content] });
  await one.does("edit-post", { entryId, document: longer(UNLINKED) });
  expect((await ok(one.get(`/entries/${entryId}`))).document).toEqual(longer(UNLINKED));
  expect((await ok(gm.get(`/entries/${entryId}`))).document).toEqual(longer(linking(part.pageId)));
});

test("a success reveals its part to the task's readers, and a correction takes it back", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const { characterId } = one;
  const outcomes = { success: "Cede", reveal: await writePage(gm, "La trampilla") };
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.does("offer-task", { sceneId, audience: [], title: "Abrir", characterIds: [characterId], rating, outcomes });
  site.dice.push(10);
  const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
  const told = async () =>
    (await one.page(sceneId)).entries.flatMap(({ kind }) => kind.match(/^(post|reveal)$/g) ?? []);
  expect([await told(), await names(one), await names(two)]).toEqual([["post", "reveal"], ["La trampilla"], []]);

  const rerate = (difficulty: number) =>
    gm.does("rerate-task", { entryId, difficulty, circumstances: [], reason: "Error" });
  await rerate(5);
  expect([await told(), await names(one)]).toEqual([[], []]);
  await rerate(2);
  expect([await told(), await names(one)]).toEqual([["post", "reveal"], ["La trampilla"]]);
  await gm.does("void-action", { entryId, reason: "Error" });
  expect([await told(), await names(one)]).toEqual([[], []]);
});

/** Uno's character rolls a 10 against difficulty 5, in a whisper, for a task whose success reveals a part. */
async function failedTask() {
  const table = await openTable();
  const { site, gm, one, sceneId } = table;
  const { characterId } = one;
  const reveal = await writePage(gm, "La trampilla");
  const task = { title: "Abrir", characterIds: [characterId], rating: { stat: "might", difficulty: 5 } as const };
  await gm.does("offer-task", { sceneId, audience: [], ...task, outcomes: { reveal } });
  site.dice.push(10);
  const entryId = await one.makes("take-task", { decisionId: await one.owes("offer"), characterId, commitment: {} });
  const rerate = (difficulty: number) =>
    gm.does("rerate-task", { entryId, difficulty, circumstances: [], reason: "Error" });
  return { ...table, reveal, rerate };
}

test("a whispered task that is corrected to a success reveals nothing to an heir who cannot read it", async () => {
  const { gm, one, two, rerate } = await failedTask();
  const memberId = (await two.game()).view.me.id;
  await gm.does("hand-character", { characterId: one.characterId, memberId, whispers: false });
  await rerate(2);
  expect([await names(one), await names(two)]).toEqual([[], []]);
});

test("a task is still corrected after its reveal was voided, and after its page was deleted", async () => {
  const { gm, one, sceneId, reveal, rerate } = await failedTask();
  const cards = async () => (await one.page(sceneId)).entries.filter(({ kind }) => kind === "reveal");
  await rerate(2);
  await gm.does("void-action", { entryId: (await cards())[0]?.id ?? "", reason: "Error" });
  await rerate(1);
  expect(await names(one)).toEqual([]);
  await rerate(5);
  await rerate(2);
  expect([await names(one), await cards()]).toMatchObject([["La trampilla"], [{ voided: false }]]);
  await gm.does("delete-page", reveal);
  await rerate(5);
  await rerate(2);
  expect([await names(one), await cards()]).toEqual([[], []]);
  expect((await importInto(gm.device, await exportOf(gm))).at(-1)).toHaveProperty("gameId");
});

test("pages keep their pictures, links and readers through a sweep and an export", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const pictureId = await newPicture(gm);
  const { pageId } = await writePage(gm, "El mapa", [one.characterId], showing(pictureId));
  await writePage(gm, "La ruta", [], linking(pageId));
  await gm.does("write-post", { sceneId, speaker, document: linking(pageId) });
  site.now += (LIMITS.unusedPictureDays + 1) * DAY;
  await site.server.sweep();
  const sees = (member: Member, id?: string) => verdict(member.get(`/pictures/${id}`));
  expect([await sees(one, pictureId), await sees(two, pictureId)]).toEqual(["200", "404 not-found"]);

  const copy = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const { parts, appearsIn, knownTo } = await readPage(copy, pageId);
  expect(await sees(copy, parts.flatMap(({ document }) => picturesIn(document))[0])).toBe("200");
  expect(appearsIn).toMatchObject({ scenes: [{ count: 1 }], pages: [{ name: "La ruta" }] });
  expect(knownTo).toEqual([one.characterId]);
});

test("the whole codex comes some pages at a time, and one author's parts of a page are limited", async () => {
  const { gm } = await openTable();
  const { pageId } = await writePage(gm, "Atlas");
  const document = prose("sal ".repeat(2_500));
  for (let parts = 1; parts < LIMITS.pageParts; parts += 1) await gm.does("add-part", { pageId, document });
  expect(await verdict(gm.tries("add-part", { pageId, document }))).toBe("409 too-many-parts");
  await writePage(gm, "Brújula");
  expect(await ok(gm.get("/codex"))).toMatchObject({ pages: [{ name: "Atlas" }], next: pageId });
  expect(await ok(gm.get(`/codex?after=${pageId}`))).toMatchObject({ pages: [{ name: "Brújula" }], next: null });
});
