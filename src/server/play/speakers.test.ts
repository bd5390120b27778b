import { expect, test } from "vitest";
import { exportOf, importInto } from "../archive/testkit/files.ts";
import { ok, verdict } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { addPlayer, Member, openTable } from "../testkit/table.ts";
import { quoting } from "../testkit/writing.ts";

test("a new speaker reaches quotes and search, and the old one stays in the history, also after an import", async () => {
  const { gm, one, sceneId } = await openTable();
  const entryId = await gm.makes("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Alto") });
  const replyId = await one.makes("write-post", { sceneId, speaker: { kind: "member" }, document: quoting(entryId) });
  const speaker = { kind: "npc", id: await gm.makes("create-npc", { npc: npc({ name: "Ulmo" }) }) } as const;
  await gm.does("change-speaker", { entryId, speaker });
  await gm.does("change-speaker", { entryId, speaker });

  const quote = expect.objectContaining({ attrs: { entryId, speaker: "Ulmo" } });
  expect((await one.page(sceneId)).entries).toMatchObject([
    { speaker: { name: "Ulmo" }, editedAt: expect.any(Number) },
    { editedAt: null, document: { content: expect.arrayContaining([quote]) } },
  ]);
  expect(JSON.stringify(await ok(one.get("/search?q=alto")))).toContain("Ulmo");
  expect((await ok(one.get(`/entries/${replyId}/history`))).versions).toEqual([]);

  const copy = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const [post] = (await copy.page((await copy.game()).view.scenes[0].id)).entries;
  expect((await ok(copy.get(`/entries/${post.id}/history`))).versions).toMatchObject([{ speaker: "" }]);
});

test("only its author changes a post's speaker, and only to a voice of their own", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const [entryId, gmsId] = [await one.writes(sceneId, "Hola"), await gm.writes(sceneId, "Adiós")];
  const quirce = { kind: "character", id: two.characterId } as const;
  for (const pending of [
    two.tries("change-speaker", { entryId, speaker: quirce }),
    gm.tries("change-speaker", { entryId, speaker: { kind: "narrator" } }),
    one.tries("change-speaker", { entryId, speaker: quirce }),
    one.tries("change-speaker", { entryId, speaker: { kind: "narrator" } }),
    gm.tries("change-speaker", { entryId: gmsId, speaker: quirce }),
  ])
    expect(await verdict(pending)).toMatch(/^403 forbidden/);
});

test("a whisper keeps its readers, and then goes with its new voice", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const entryId = await one.writes(sceneId, "La llave", [two.characterId]);
  const [heir, later] = [await addPlayer(site, gm, "Tres"), await addPlayer(site, gm, "Cuatro")];
  const hand = async ({ characterId }: Member, to: Member, whispers: boolean) =>
    gm.does("hand-character", { characterId, memberId: (await to.game()).view.me.id, whispers });
  const reads = (...members: Member[]) =>
    Promise.all(members.map(async (member) => (await member.page(sceneId)).entries.some(({ id }) => id === entryId)));
  await hand(two, heir, false);
  await one.does("change-speaker", { entryId, speaker: { kind: "character", id: one.characterId } });
  expect(await reads(one, heir, gm)).toEqual([true, false, true]);

  await hand(one, later, true);
  expect(await reads(one, later)).toEqual([false, true]);
  await later.does("edit-post", { entryId, document: prose("El mapa") });
  expect(await verdict(later.tries("change-speaker", { entryId, speaker: { kind: "member" } }))).toMatch(/^403/);
});
