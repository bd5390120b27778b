import { describe, expect, test } from "vitest";
import type { Speaker } from "../../contract/story/document.ts";
import { MINUTE } from "../common/time.ts";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { PASSWORD } from "../testkit/site.ts";
import { type Member, offerTask, openTable } from "../testkit/table.ts";

const intrusion = { teaser: "Cruje", text: "Derrumbe" };
const idOf = async (member: Member) => (await member.game()).view.me.id;
const owed = async (member: Member) => (await member.game()).view.decisions.map(({ kind }) => kind);
const powers = async (member: Member, entryId: string) => [
  await verdict(member.tries("edit-post", { entryId, document: prose("Otra cosa") })),
  await verdict(member.get(`/entries/${entryId}/history`)),
  await verdict(member.tries("delete-post", { entryId })),
];
const [ALL, NONE] = [Array(3).fill("200"), Array(3).fill("403 forbidden")];

describe("voices", () => {
  test("the narrator's and the NPCs' go with the chair, and a member's own stays", async () => {
    const { gm, one, sceneId } = await openTable();
    const say = (speaker: Speaker) => gm.makes("write-post", { sceneId, speaker, document: prose("Hola") });
    const npcId = await gm.makes("create-npc", { npc: npc({ known: true }) });
    const told = [await say({ kind: "narrator" }), await say({ kind: "npc", id: npcId })];
    const own = await say({ kind: "member" });
    await gm.does("hand-chair", { memberId: await idOf(one) });
    for (const entryId of told) expect([await powers(gm, entryId), await powers(one, entryId)]).toEqual([NONE, ALL]);
    expect(await verdict(one.tries("edit-post", { entryId: own, document: prose("No") }))).toBe("403 forbidden");
    expect(await powers(gm, own)).toEqual(ALL);
  });

  test("a character's goes with the character", async () => {
    const { gm, one, two, sceneId } = await openTable();
    const { characterId } = one;
    const speaker = { kind: "character", id: characterId } as const;
    const entryId = await one.makes("write-post", { sceneId, speaker, document: prose("Hola") });
    await gm.does("hand-character", { characterId, memberId: await idOf(two), whispers: false });
    expect([await powers(one, entryId), await powers(two, entryId)]).toEqual([NONE, ALL]);
  });
});

describe("a character that was handed over without its whispers", () => {
  async function handedOver() {
    const table = await openTable();
    const { characterId } = table.one;
    await table.gm.does("hand-character", { characterId, memberId: await idOf(table.two), whispers: false });
    return { ...table, characterId };
  }

  test("can be taken off a new one", async () => {
    const { gm, two, sceneId, characterId } = await handedOver();
    const entryId = await gm.writes(sceneId, "Psst", [characterId]);
    expect((await two.game()).unread[sceneId]).toBe(1);
    await gm.does("remove-recipient", { entryId, readerId: characterId });
    expect(await verdict(two.get(`/entries/${entryId}`))).toBe("404 not-found");
    expect([(await two.game()).unread[sceneId], (await ok(two.get("/search?q=psst"))).found]).toEqual([undefined, []]);
  });

  test("alerts the GM by whispering to her", async () => {
    const { site, gm, two, sceneId, characterId } = await handedOver();
    const speaker = { kind: "character", id: characterId } as const;
    const entryId = await two.makes("write-post", { sceneId, speaker, audience: [], document: prose("Psst") });
    site.now += 2 * MINUTE;
    expect((await ok(gm.device.get("/api/alerts"))).alerts).toMatchObject([{ kind: "whisper", entryId }]);
  });
});

describe("invitations", () => {
  test("a GM's own end when she hands over the chair, and her labels go to nobody", async () => {
    const { site, gm, one } = await openTable();
    const token = tokenOf((await ok(gm.device.post(`${gm.path}/invitations`, { label: "El pesado" }))).url);
    const memberId = await idOf(gm);
    await gm.does("hand-chair", { memberId: await idOf(one) });
    await one.does("remove-member", { memberId });
    expect(await verdict(gm.device.post("/api/join", { token, account: null }))).toBe("410 link-revoked");
    expect(JSON.stringify(await ok(one.get("/invitations")))).not.toContain("pesado");
    const account = { name: "Tres", password: PASSWORD };
    expect(await verdict(new Client(site).post("/api/join", { token: await one.invites(), account }))).toBe("200");
  });

  test("a used one names its game to a member, and to nobody else", async () => {
    const { site, gm } = await openTable();
    const [token, device] = [await gm.invites(), new Client(site)];
    const problems = async (client: Client) => (await client.post("/api/links/inspect", { token })).body.problems;
    await ok(device.post("/api/join", { token, account: { name: "Tres", password: PASSWORD } }));
    expect(await problems(device)).toEqual([{ code: "link-used", params: { gameId: gm.gameId } }]);
    expect(await problems(new Client(site))).toEqual([{ code: "link-used" }]);
    await ok(device.post(`${gm.path}/commands/leave-game`, {}));
    expect(await problems(device)).toEqual([{ code: "link-used" }]);
  });
});

describe.each(["taken off the cast", "whose scene is hidden"])("a player %s", (how) => {
  async function scene() {
    const table = await openTable();
    const details = how === "taken off the cast" ? { cast: [table.two.characterId] } : { hidden: true };
    const leave = () =>
      table.gm.does("edit-scene", { sceneId: table.sceneId, scene: { name: "La torre", ...details } });
    return { ...table, leave };
  }

  test("owes nothing there, and is not waited for", async () => {
    const table = await scene();
    const { site, gm, one, sceneId, leave } = table;
    site.dice.push(2);
    await one.does("take-task", await offerTask(table));
    const offer = await offerTask(table);
    const cardId = await gm.makes("intrude", { sceneId, characterId: one.characterId, intrusion });
    expect((await owed(one)).sort()).toEqual(["intrusion", "offer", "reroll"]);
    await leave();
    expect([await owed(one), await owed(gm), (await one.sheet())?.xp]).toEqual([[], [], 1]);
    expect(await verdict(one.tries("take-task", offer))).toBe("409 decision-closed");
    await gm.does("edit-scene", { sceneId, scene: { name: "La torre" } });
    expect(await ok(one.get(`/entries/${cardId}`))).toMatchObject({ status: "withdrawn", text: null });
  });

  test("keeps an XP to give, but not the intrusion's words, and both are told of the gift", async () => {
    const { gm, one, two, sceneId, leave } = await scene();
    await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion });
    await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true });
    await leave();
    const { view } = await one.game();
    expect(JSON.stringify(view)).not.toMatch(/Cruje|Derrumbe/);
    const gift = { decisionId: await one.owes("gift"), characterId: two.characterId, reason: "Gracias" };
    const id = await one.makes("give-xp", gift);
    for (const member of [one, two])
      expect(await ok(member.get(`/entries/${id}`))).toMatchObject({ sceneId: view.logId });
  });
});

test("an offer to several stays open for those who are left in the cast", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const characterIds = [one.characterId, two.characterId];
  await gm.does("offer-task", { sceneId, title: "Trepar", characterIds, rating: { stat: "might", difficulty: 3 } });
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre", cast: [two.characterId] } });
  expect((await gm.game()).view.decisions).toMatchObject([{ kind: "offer", characterIds: [two.characterId] }]);
});

test.each(["scene", "whisper"])("XP given out of another %s comes with a card that is new", async (apart) => {
  const { gm, one, two, sceneId: open } = await openTable();
  const { characterId } = one;
  const cellar = await gm.makes("create-scene", { scene: { name: "El sótano", cast: [characterId] } });
  const place = apart === "scene" ? { sceneId: cellar } : { sceneId: open, audience: [] };
  await gm.does("intrude", { ...place, characterId, intrusion });
  await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true });
  const before = await two.game();
  const gift = { decisionId: await one.owes("gift"), characterId: two.characterId, reason: "Gracias" };
  const card = await ok(two.get(`/entries/${await one.makes("give-xp", gift)}`));
  const sceneId = apart === "scene" ? before.view.logId : open;
  expect(card).toMatchObject({ sceneId, kind: "xp", fromId: characterId, reason: "Gracias" });
  expect((await two.game()).unread[sceneId]).toBe((before.unread[sceneId] ?? 0) + 1);
});
