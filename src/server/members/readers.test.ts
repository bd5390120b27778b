import { expect, test } from "vitest";
import { exportOf, importInto } from "../archive/testkit/files.ts";
import { MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { addPlayer, Member, openTable } from "../testkit/table.ts";

async function withReader() {
  const table = await openTable();
  const reader = await addPlayer(table.site, table.gm, "Lea", { reader: true });
  return { ...table, reader, memberId: (await reader.game()).view.me.id };
}

test("an invitation to read says so, and brings no seat or character", async () => {
  const { gm, one } = await openTable();
  const token = await gm.invites({ reader: true });
  expect(await ok(one.device.post("/api/links/inspect", { token }))).toMatchObject({ reader: true });
  expect((await ok(gm.get("/invitations"))).invitations.filter(({ reader }) => reader)).toHaveLength(1);
  const character = { id: one.characterId, whispers: true };
  expect(await verdict(gm.device.post(`${gm.path}/invitations`, { reader: true, character }))).toMatch(/invalid-input/);
});

test("a reader reads what is public, keeps her place and is told of a mention", async () => {
  const { site, gm, one, reader, memberId, sceneId } = await withReader();
  await gm.writes(sceneId, "Solo para ti", [one.characterId]);
  const mention = { type: "mention", attrs: { id: memberId, label: "Lea" } } as const;
  const entryId = await gm.makes("write-post", {
    sceneId,
    speaker: { kind: "narrator" },
    document: { type: "doc", content: [{ type: "paragraph", content: [mention] }] },
  });
  site.now += 2 * MINUTE;
  expect((await reader.page(sceneId)).entries.map(({ id }) => id)).toEqual([entryId]);
  expect((await ok(reader.device.get("/api/alerts"))).alerts).toMatchObject([{ kind: "mention", entryId }]);
  await ok(reader.marksRead(sceneId, entryId));
  const { view, unread } = await reader.game();
  expect(unread[sceneId]).toBeUndefined();
  expect(view.characters.map(({ sheet }) => sheet)).toEqual([null, null]);
});

test("a reader gets no whisper, character, absence or chair until she is made a player", async () => {
  const { gm, one, reader, memberId, sceneId } = await withReader();
  const whisper = { sceneId, audience: [memberId], speaker: { kind: "member" }, document: prose("Psst") } as const;
  for (const answer of [
    await one.tries("write-post", whisper),
    await gm.tries("hand-character", { characterId: one.characterId, memberId, whispers: true }),
    await gm.tries("mark-absent", { memberId, absent: true }),
    await gm.tries("hand-chair", { memberId }),
  ])
    expect(answer.body.code).toBe("only-reads");

  await gm.does("make-player", { memberId });
  expect(await verdict(gm.tries("make-player", { memberId }))).toMatch(/nothing-changed/);
  await one.does("write-post", whisper);
  await reader.writes(sceneId, "Hola");
  expect((await reader.page(sceneId)).entries).toHaveLength(2);
});

test("readers do not keep a GM from leaving, and go with her", async () => {
  const { gm, one, two, reader } = await withReader();
  for (const member of [one, two, gm]) await member.does("leave-game", {});
  expect(await verdict(reader.get(""))).toBe("404 not-found");
});

test("an imported game keeps a reader's seat, and whoever takes it only reads", async () => {
  const { site, gm } = await withReader();
  const copy = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const seat = (await copy.game()).view.members.find(({ name }) => name === "Lea");
  expect(seat).toMatchObject({ role: "reader", gone: true });
  const back = await addPlayer(site, copy, "Leandra", { memberId: seat?.id ?? null });
  expect((await back.game()).view.me).toMatchObject({ id: seat?.id, role: "reader" });
});
