import { expect, test } from "vitest";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { PASSWORD, signIn, type TestSite } from "../testkit/site.ts";
import { addPlayer, Member, offerTask, openTable, startGame } from "../testkit/table.ts";

const idOf = async (member: Member) => (await member.game()).view.me.id;
const read = async (member: Member, sceneId: string) => (await member.page(sceneId)).entries.map(({ id }) => id);
const invite = async (gm: Member, body: object) =>
  tokenOf((await ok(gm.device.post(`${gm.path}/invitations`, body))).url);

async function arrive(site: TestSite, gm: Member, token: string) {
  const device = new Client(site);
  await ok(device.post("/api/join", { token, account: { name: "Nueva", password: PASSWORD } }));
  return new Member(device, gm.gameId);
}

test("a removed player's access and stream end at once, and what they owed waits for its deadline", async () => {
  const table = await openTable();
  const { gm, one, sceneId } = table;
  const memberId = await idOf(one);
  const postId = await one.writes(sceneId, "Me voy");
  await offerTask(table);
  const stream = await one.device.stream(one.gameId);
  await gm.does("remove-member", { memberId });
  await stream.until(() => stream.ended);
  expect(stream.messages).toHaveLength(1);
  expect(await verdict(one.get(""))).toBe("404 not-found");
  expect(await ok(one.device.get("/api/home"))).toEqual({ games: [] });
  const { view } = await gm.game();
  expect(view.decisions).toMatchObject([{ kind: "offer" }]);
  expect(view.members.find(({ id }) => id === memberId)).toMatchObject({ name: "Uno", gone: true });
  expect(await ok(gm.get(`/entries/${postId}`))).toMatchObject({ authorId: memberId });
  expect(await verdict(gm.tries("hand-chair", { memberId }))).toBe("404 not-found");
});

test.each([true, false])("a newcomer takes over a character and its XP gift, with whispers: %s", async (whispers) => {
  const { site, gm, one, two, sceneId } = await openTable();
  const { characterId } = one;
  const intrusion = { teaser: "Cruje", text: "Derrumbe" };
  const cardId = await gm.makes("intrude", { sceneId, audience: [], characterId, intrusion });
  await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true });
  await one.writes(sceneId, "Como jugador", []);
  await ok(one.device.post(`${one.path}/notes`, { text: "Mías", revision: 0 }));
  await one.does("leave-game", {});

  const claim = { character: { id: characterId, whispers } };
  const [token, spare] = [await invite(gm, claim), await invite(gm, claim)];
  const heir = await arrive(site, gm, token);
  expect(await read(heir, sceneId)).toEqual(whispers ? [cardId] : []);
  expect((await heir.game()).unread[sceneId]).toBe(whispers ? 1 : undefined);
  expect((await ok(heir.get("/search?q=derrumbe"))).found).toHaveLength(whispers ? 1 : 0);
  expect(JSON.stringify(await heir.game()).includes("Derrumbe")).toBe(whispers);
  expect((await ok(heir.get("/notes"))).text).toBe("");
  expect(await verdict(one.device.post("/api/join", { token: spare, account: null }))).toBe("409 seat-taken");

  const gift = { decisionId: await heir.owes("gift"), characterId: two.characterId, reason: "Gracias" };
  const giftId = await heir.makes("give-xp", gift);
  const whisperId = await two.writes(sceneId, "Hola", [characterId]);
  expect((await read(heir, sceneId)).slice(-2)).toEqual([giftId, whisperId]);
  expect((await ok(heir.get(`/entries/${whisperId}`))).audience).toEqual([await idOf(two), characterId]);
});

test("a player whose character is handed on keeps nothing new of it", async () => {
  const { gm, one, two, sceneId } = await openTable();
  await gm.does("hand-character", { characterId: one.characterId, memberId: await idOf(two), whispers: true });
  const whisperId = await gm.writes(sceneId, "Psst", [one.characterId]);
  expect([await read(one, sceneId), await read(two, sceneId), await one.sheet()]).toEqual([[], [whisperId], null]);
});

test("an invitation gives a seat only once its member is gone, and never their notes", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const memberId = await idOf(one);
  const whisperId = await one.writes(sceneId, "Como jugador", []);
  await ok(one.device.post(`${one.path}/notes`, { text: "Mías", revision: 0 }));
  expect(await verdict(gm.device.post(`${gm.path}/invitations`, { memberId }))).toBe("409 seat-taken");
  await one.does("leave-game", {});
  const heir = await arrive(site, gm, await invite(gm, { memberId }));
  expect((await heir.game()).view.me).toEqual({
    id: memberId,
    name: "Nueva",
    role: "player",
    absent: false,
    gone: false,
  });
  expect([await read(heir, sceneId), (await ok(heir.get("/notes"))).text]).toEqual([[whisperId], ""]);
});

test("the GM can leave only after handing over the chair, which swaps the roles", async () => {
  const { gm, one, sceneId } = await openTable();
  const secretId = await gm.writes(sceneId, "Solo para el DJ", []);
  expect(await verdict(gm.tries("leave-game", {}))).toBe("409 hand-chair-first");
  await gm.does("hand-chair", { memberId: await idOf(one) });
  expect([await read(gm, sceneId), await read(one, sceneId)]).toEqual([[], [secretId]]);
  expect([await verdict(gm.get("/invitations")), await verdict(one.get("/invitations"))]).toEqual([
    "403 forbidden",
    "200",
  ]);
  await gm.does("leave-game", {});
});

test("deleting an account needs its password and leaves no table without a GM, but its posts stay", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const remove = ({ device }: Member, password = PASSWORD) => verdict(device.post("/api/account/delete", { password }));
  const postId = await one.writes(sceneId, "Aquí estuve");
  await ok(one.device.post(`${one.path}/notes`, { text: "nota-privada", revision: 0 }));
  const own = await startGame(one.device);
  const guest = await addPlayer(site, own, "Tres");
  const token = await own.invites();
  const elsewhere = await signIn(site, "Uno");

  expect([await remove(one, "otra cosa"), await remove(one), await remove(gm)]).toEqual([
    "403 wrong-password",
    "409 hand-chair-first",
    "409 only-owner",
  ]);
  expect(await verdict(one.get(""))).toBe("200");
  expect([await remove(guest), await remove(one)]).toEqual(["200", "200"]);
  expect(await verdict(elsewhere.get("/api/home"))).toBe("401 signed-out");
  expect(await verdict(elsewhere.post("/api/links/inspect", { token }))).toBe("410 link-revoked");
  expect(await ok(gm.get(`/entries/${postId}`))).toMatchObject({ speaker: { name: "Uno" } });
  await site.restart(async () => expect(await site.stored()).not.toContain("nota-privada"));
});
