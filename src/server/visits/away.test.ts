import { expect, test } from "vitest";
import type { Home } from "../../contract/site/api.ts";
import type { Away, Latest } from "../../contract/site/away.ts";
import { DAY, HOUR, MINUTE } from "../common/time.ts";
import { ok } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { addPlayer, type Member, openTable } from "../testkit/table.ts";
import { newPicture } from "../testkit/writing.ts";

const visits = (member: Member) => ok(member.device.post(`${member.path}/visit`, {}));
const away = (member: Member): Promise<Away> => ok(member.get("/away"));
const NOTHING = {
  characters: [],
  lapsed: { reply: 0, offer: 0 },
  partial: false,
  peopleIds: [],
  pages: [],
  sceneIds: [],
  recapIds: [],
};

test("whoever comes back is told what changed meanwhile, all through that visit and not on the next", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { characterId } = one;
  const might = (await one.sheet())?.pools.might ?? 0;
  await gm.does("intrude", { sceneId, characterId, intrusion: { teaser: "Algo cruje", text: "El suelo cede" } });
  await visits(one);
  const left = site.now;

  await gm.does("edit-character", { characterId, reason: "Una caída", changes: { pools: { might: might - 3 } } });
  const tube = { kind: "cypher", name: "Detonador", level: 3, identified: false, appearance: "Un tubo" } as const;
  await gm.does("add-items", { characterId, items: [tube] });
  const keeper = await gm.makes("create-npc", { npc: npc({ name: "El farero", known: true }) });
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre", recap: "Subisteis." } });
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre alta" } });
  const cellar = await gm.makes("create-scene", { scene: { name: "El sótano" } });
  site.now += 12 * DAY;
  await site.server.sweep();
  expect((await ok<Home>(one.device.get("/api/home"))).games[0]?.longAway).toBe(true);

  const told = await away(one);
  expect(told).toMatchObject({ lastVisitAt: left, peopleIds: [keeper], sceneIds: [cellar], recapIds: [sceneId] });
  expect(told.characters).toMatchObject([
    {
      takenOver: false,
      pools: [{ stat: "might", from: might, to: might - 3 }],
      xp: { from: 1, to: 2 },
      gained: [{ kind: "cypher", name: "Un tubo", identified: false, quantity: 1 }],
      lost: [],
      deeds: [{ by: "default", deed: "intrusion", count: 1 }],
    },
  ]);

  await visits(one);
  await one.does("edit-character", { characterId, reason: "Un hallazgo", changes: { money: 77 } });
  site.now += 30 * MINUTE;
  await visits(one);
  expect(await away(one)).toEqual(told);
  site.now += 2 * HOUR;
  expect(await away(one)).toEqual({ ...NOTHING, lastVisitAt: site.now - 2 * HOUR });
});

test("it counts what orders and defaults did for one's own character alone", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const orders = { initiative: true, defend: null, protect: null, intercept: false, fallback: null, intrusions: null };
  await one.does("set-orders", { characterId: one.characterId, orders });
  await Promise.all([visits(one), visits(two)]);
  const npcId = await gm.makes("create-npc", { npc: npc() });
  site.dice.push(1, 1);
  const foes = { existing: [{ npcId, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [one.characterId, two.characterId], foes });
  site.now += 25 * HOUR;
  await site.server.sweep();
  expect((await away(one)).characters[0]?.deeds).toEqual([{ by: "order", deed: "initiative", count: 1 }]);
  expect((await away(two)).characters[0]?.deeds).toEqual([{ by: "default", deed: "initiative", count: 1 }]);
});

test("it tells of a wound that has healed, and of the replies and offers that lapsed in that absence", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const { characterId } = one;
  const might = (await one.sheet())?.pools.might ?? 0;
  const asks = () =>
    gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("¿Y?"), waitFor: "everyone" });
  const dayPasses = async (): Promise<void> => {
    site.now += 25 * HOUR;
    await site.server.sweep();
  };
  await asks();
  await Promise.all([visits(one), visits(two)]);
  await dayPasses();
  await asks();
  await two.does("pass-reply", { decisionId: await two.owes("reply") });
  const rating = { stat: "might", difficulty: 2 } as const;
  await gm.does("offer-task", { sceneId, title: "Trepar", characterIds: [characterId], rating });
  for (const damage of [1, might - 1])
    await gm.does("harm", {
      sceneId,
      characterIds: [characterId],
      label: "Caída",
      harm: { damage },
    });
  await gm.does("edit-character", { characterId, reason: "Cura", changes: { pools: { might }, track: "hale" } });
  await dayPasses();

  expect(await away(one)).toMatchObject({
    lapsed: { reply: 2, offer: 1 },
    characters: [{ pools: [], track: null, wounds: { count: 2, points: might, worst: "impaired" } }],
  });
  expect(await away(two)).toMatchObject({ lapsed: { reply: 1, offer: 0 }, characters: [] });
  await visits(one);
  await dayPasses();
  expect(await away(one)).toMatchObject(NOTHING);
});

test("whoever takes a character over is told how it stands, and every recap", async () => {
  const { site, gm, two, sceneId } = await openTable();
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre", recap: "Subisteis." } });
  const heir = await addPlayer(site, gm, "Tres");
  await visits(heir);
  site.now += 2 * HOUR;
  await visits(heir);
  expect(await away(heir)).toMatchObject(NOTHING);
  const memberId = (await heir.game()).view.me.id;
  await gm.does("hand-character", { characterId: two.characterId, memberId, whispers: false });
  const told = await away(heir);
  expect(told.recapIds).toEqual([sceneId]);
  expect(told.characters).toMatchObject([{ id: two.characterId, takenOver: true, xp: { from: null, to: 1 } }]);
  expect(told.characters[0]?.pools).toHaveLength(3);
});

test("the latest post is the latest that one may read, with the first unread of its scene", async () => {
  const { gm, one, two, sceneId } = await openTable();
  await one.marksRead(sceneId, await gm.writes(sceneId, "Amanece"));
  await gm.writes(sceneId, "Llueve");
  await gm.writes(sceneId, "🌊".repeat(300));
  await gm.does("delete-post", { entryId: await gm.writes(sceneId, "Errata") });
  await gm.writes(sceneId, "Solo para ti", [two.characterId]);
  const { post, unread } = await ok<Latest>(one.get("/latest"));
  expect([post?.text, unread?.text]).toEqual([`${"🌊".repeat(200)}…`, "Llueve"]);
  expect((await ok<Home>(two.device.get("/api/home"))).games[0]?.latest?.text).toBe("Solo para ti");
});

test("every member sees the cover, which must be a picture that the GM can see", async () => {
  const { gm, one, two } = await openTable();
  const [coverId, unseen] = [await newPicture(gm), await newPicture(two)];
  expect((await gm.tries("set-front", { premise: "", coverId: unseen })).body.code).toBe("picture-gone");
  expect((await one.get(`/pictures/${coverId}`)).status).toBe(404);
  await gm.does("set-front", { premise: "Un faro sin mar.", coverId });
  expect((await one.game()).view.header.front).toEqual({ premise: "Un faro sin mar.", coverId });
  expect((await one.get(`/pictures/${coverId}`)).status).toBe(200);
});

test("whoever comes back is told of the pages that gained a part for them, while they may still read it", async () => {
  const { site, gm, one } = await openTable();
  const page = (name: string, readers: string[]) =>
    gm.makes("create-page", { kind: "clue", name, document: prose("Algo."), readers });
  const [known, untouched] = [await page("El diario", [one.characterId]), await page("El mapa", [one.characterId])];
  await visits(one);
  await gm.does("add-part", { pageId: known, document: prose("Algo más."), readers: "everyone" });
  await gm.does("add-part", { pageId: untouched, document: prose("Un secreto.") });
  const fresh = await page("La cisterna", [one.characterId]);
  await page("La Madre", []);
  await one.does("create-page", { kind: "clue", name: "Deudas", document: prose("Sal.") });
  site.now += DAY;
  await visits(one);
  expect((await away(one)).pages.map(({ name }) => name)).toEqual(["El diario", "La cisterna"]);
  await gm.does("delete-page", { pageId: fresh });
  expect((await away(one)).pages).toEqual([{ id: known, name: "El diario" }]);
});
