import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fairDie } from "../common/random.ts";
import { HOUR } from "../common/time.ts";
import { openStorage } from "../db/open.ts";
import { createServices } from "../services.ts";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { query, valuesOf } from "../testkit/database.ts";
import { prose } from "../testkit/samples.ts";
import { openSite, PASSWORD, setUpOwner, type TestSite } from "../testkit/site.ts";
import { Member, openTable, startGame } from "../testkit/table.ts";
import { newPicture } from "../testkit/writing.ts";
import { exportLines } from "./export.ts";
import { openCampaign } from "./testkit/campaign.ts";
import { exportOf, importInto, type Json, linesOf, pack, unpack } from "./testkit/files.ts";

async function imported(device: Client, file: Buffer): Promise<Member> {
  const outcome = (await importInto(device, file)).at(-1);
  expect(outcome).toEqual({ gameId: expect.any(String) });
  return new Member(device, outcome.gameId);
}

async function claimSeat(site: TestSite, gm: Member, name: string): Promise<Member> {
  const memberId = (await gm.game()).view.members.find((member) => member.name === name)?.id;
  const { url } = await ok(gm.device.post(`${gm.path}/invitations`, { memberId }));
  const device = new Client(site);
  await ok(device.post("/api/join", { token: tokenOf(url), account: { name, password: PASSWORD } }));
  return new Member(device, gm.gameId);
}

/** Each id is replaced by the order in which it first appears. */
function numbered(value: unknown): Json {
  const seen = new Map<string, number>();
  const number = (id: string) => `"#${seen.get(id) ?? seen.set(id, seen.size).size - 1}"`;
  return JSON.parse(JSON.stringify(value).replace(/"[\w-]{16}"(?!:)/g, number));
}

async function story(member: Member) {
  const { view } = await member.game();
  const pages = await Promise.all([view.logId, ...view.scenes.map(({ id }) => id)].map((id) => member.page(id)));
  const { characters, npcs, fights, decisions } = view;
  return numbered({ entries: pages.map(({ entries }) => entries), characters, npcs, fights, decisions });
}

test("a game goes on, on another server, where it stopped", async () => {
  const { gm, one, two } = await openCampaign();
  const file = await exportOf(gm);
  const site = await openSite();
  const owner = await setUpOwner(site, "Heredera");
  site.now += 100 * HOUR;
  const heir = await imported(owner, file);
  await site.server.sweep();
  const { view, unread } = await heir.game();
  expect(view.members.map(({ name, role, gone }) => [name, role, gone])).toEqual([
    ["Heredera", "gm", false],
    ["Uno", "player", true],
    ["Dos", "player", true],
  ]);
  expect(unread).toEqual({});

  const [uno, dos] = [await claimSeat(site, heir, "Uno"), await claimSeat(site, heir, "Dos")];
  expect(await Promise.all([heir, uno, dos].map(story))).toEqual(await Promise.all([gm, one, two].map(story)));
  const hits = async (member: Member) => (await ok(member.get("/search?q=TUNEL"))).found.length;
  expect([await hits(uno), await hits(dos)]).toEqual([1, 0]);

  const sceneId = view.scenes[0]?.id ?? "";
  const edited = (await dos.page(sceneId)).entries[0]?.id;
  const [{ document }] = (await ok(dos.get(`/entries/${edited}/history`))).versions;
  const sees = (id: unknown) => Promise.all([heir, uno, dos].map((member) => verdict(member.get(`/pictures/${id}`))));
  expect(await sees(document.content[0].attrs.id)).toEqual(["200", "404 not-found", "200"]);
  expect(await sees(view.characters[0]?.portraitId)).toEqual(["200", "200", "200"]);

  await heir.writes(sceneId, "Seguimos");
  expect((await dos.game()).unread).toEqual({ [sceneId]: 1 });
  await heir.does("pause-game", { paused: false });
  expect((await uno.game()).view.fights[0]?.deadline).toBe(site.now + 24 * HOUR);
  site.dice.push(15);
  const { update } = await uno.does("defend", { decisionId: await uno.owes("defence"), commitment: {} });
  expect(update.added).toMatchObject([{ kind: "task", die: 15, outcome: "success" }]);
});

test("a file imports twice on its own server, with progress, and leaves the original alone", async () => {
  const { gm, one, sceneId } = await openCampaign();
  const [file, before] = [await exportOf(gm), await story(gm)];
  const reports = await importInto(one.device, file);
  expect(reports.at(-2)).toEqual({ progress: 1 });
  const copy = await imported(one.device, file);
  const again = gunzipSync(await exportOf(copy)).toString();
  const { entries } = await gm.page(sceneId);
  for (const id of [gm.gameId, sceneId, (await gm.game()).view.me.id, ...entries.map(({ id }) => id)])
    expect(again).not.toContain(id);
  expect(await story(copy)).toEqual(before);
  await copy.writes((await copy.game()).view.scenes[0]?.id ?? "", "Solo en la copia");
  expect(await story(gm)).toEqual(before);
  expect((await ok(one.device.get("/api/home"))).games).toHaveLength(3);
});

test("an export is the same whatever is private to an account, and holds no credential", async () => {
  const { site, gm, one, sceneId } = await openCampaign();
  const before = unpack(await exportOf(gm));
  const draft = { speaker: { kind: "member" }, audience: "everyone", document: prose("A medias"), note: "" };
  for (const member of [gm, one]) {
    await ok(member.device.post(`${member.path}/notes`, { revision: 0, text: "Sospecho de todos" }));
    await ok(member.device.post(`${member.path}/scenes/${sceneId}/draft`, { key: "k", replaces: [], draft }));
    await newPicture(member);
  }
  await gm.invites();
  expect(unpack(await exportOf(gm))).toEqual(before);

  const credentials = [
    ...(await valuesOf(site, "select id, password_hash from accounts")),
    ...(await valuesOf(site, "select token_hash from sessions union all select token_hash from link_tokens")),
  ];
  expect(credentials.length).toBeGreaterThan(9);
  expect(credentials.filter((secret) => JSON.stringify(before).includes(String(secret)))).toEqual([]);
});

test("what changes during an export is in it as it stood at the end", async () => {
  const { site, gm, one, sceneId } = await openCampaign();
  const [edited, deleted] = [await gm.writes(sceneId, "Antes"), await gm.writes(sceneId, "De más")];
  for (let count = 0; count < 100; count += 1) await gm.writes(sceneId, `Relleno ${count}`);
  const services = createServices(await openStorage(site), () => site.now, fairDie);
  const lines = exportLines(services, { gameId: gm.gameId, accountId: "", memberId: (await gm.game()).view.me.id });
  let text = `${(await lines.next()).value}${(await lines.next()).value}`;

  await gm.does("edit-post", { entryId: edited, document: prose("Después") });
  await gm.does("delete-post", { entryId: deleted });
  site.dice.push(15);
  await one.does("defend", { decisionId: await one.owes("defence"), commitment: {} });
  for await (const line of lines) text += line;
  await services.db.destroy();

  expect(linesOf(text)).toContainEqual({ type: "deleted", id: deleted });
  const copy = await imported(gm.device, pack(linesOf(text)));
  const entries = async (member: Member) =>
    numbered(unpack(await exportOf(member)).filter(({ type }) => type === "entry" || type === "earlier"));
  expect(await entries(copy)).toEqual(await entries(gm));
});

test("a broken game costs a home page and the sweep nothing but that game", async () => {
  const { site, gm } = await openCampaign();
  await startGame(gm.device, "La sana");
  await site.restart(async () => {
    await query(site, "delete from outlines");
    await query(site, 'update game_log set events = replace(events, \'"deadline":\', \'"deadline":"","x":\')');
  });
  const home = await ok(gm.device.get("/api/home"));
  expect(home).toMatchObject({ games: [{ view: { header: { settings: { name: "La sana" } } } }], unreadable: 1 });

  site.now += 24 * HOUR;
  await site.server.sweep();
  const [deadline] = await valuesOf(site, "select max(deadline) from games");
  expect(deadline).toBeGreaterThan(site.now);
});

test("the stash, and the effects of what is crafted or still being made, come through a file", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { characterId } = one;
  const effects = [{ kind: "heal" as const, amount: "level", when: "action" as const }];
  const armor = { name: "Mandil", rating: 1, speedCost: 0, suit: true, worn: true };
  await gm.does("give-goods", {
    toId: null,
    items: [{ kind: "cypher", name: "Injerto", level: 4, identified: false, effects }],
    gear: [{ name: "Mandil", quantity: 1, note: "", armor }],
    money: 7,
  });
  const project = {
    sceneId,
    characterId,
    goal: { work: "make" as const, thing: { kind: "cypher" as const, name: "Tónico", level: 1, effects } },
    terms: { difficulty: 2, minutes: 60, xp: 0, materials: [], skill: null, tools: "" },
  };
  await gm.does("set-up-project", project);
  site.dice.push(12);
  await one.does("work-project", { decisionId: await one.owes("project"), commitment: {} });
  await gm.does("set-up-project", project);

  const other = await openSite();
  const heir = await imported(await setUpOwner(other, "Heredera"), await exportOf(gm));
  const uno = await claimSeat(other, heir, "Uno");
  const stash = async (member: Member) => (await member.game()).view.stash;
  expect(numbered(await stash(heir))).toEqual(numbered(await stash(gm)));
  expect(await stash(heir)).toMatchObject({ items: [{ known: { effects } }], gear: [{ armor }], money: 7 });
  expect((await stash(uno)).items).toMatchObject([{ known: null }]);

  other.dice.push(12);
  await uno.does("work-project", { decisionId: await uno.owes("project"), commitment: {} });
  const items = (await uno.game()).view.characters.flatMap((character) => character.items ?? []);
  expect(items).toMatchObject([{ known: { name: "Tónico", effects } }, { known: { name: "Tónico", effects } }]);
});
