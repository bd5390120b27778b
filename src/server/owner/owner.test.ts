import { expect, test } from "vitest";
import { openCampaign } from "../archive/testkit/campaign.ts";
import { HOUR } from "../common/time.ts";
import { movesIn, postsOf, story } from "../moving/testkit/stories.ts";
import { Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { linking, writePage } from "../testkit/codex.ts";
import { allRows, query } from "../testkit/database.ts";
import { prose } from "../testkit/samples.ts";
import { PASSWORD, signIn } from "../testkit/site.ts";
import { type Member, openTable, startGame } from "../testkit/table.ts";
import { newPicture } from "../testkit/writing.ts";
import { longPost } from "./testkit/fill.ts";

const idOf = async ({ device }: Member): Promise<string> => (await ok(device.get("/api/session"))).account.id;
const listed = async ({ device }: Member) => (await ok(device.get("/api/site/games"))).games;
const erase = ({ device }: Member, gameId: string, password = PASSWORD) =>
  verdict(device.post(`/api/site/games/${gameId}/delete`, { password }));

test("the owner sees every game, the largest first, with who is in it and what it stores", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const left = await startGame(one.device, "La vacía");
  await left.does("leave-game", {});
  const [before] = await listed(gm);
  site.now += HOUR;
  await newPicture(two);
  await two.does("write-post", longPost(sceneId));

  const games = await listed(gm);
  expect(games).toMatchObject([
    { name: "La salina", gm: "Dueña", players: ["Dos", "Uno"], activeAt: site.now },
    { name: "La vacía", gm: null, players: [], activeAt: site.now - HOUR, pictureBytes: 0 },
  ]);
  expect(games[0].pictureBytes).toBeGreaterThan(0);
  expect(games[0].bytes - before.bytes).toBeGreaterThan(40_000);
});

test("a deleted game is gone at once for its members, and then leaves no row", async () => {
  const { site, gm, one, two, sceneId } = await openCampaign();
  const other = await startGame(two.device, "La otra");
  const token = await gm.invites();
  const draft = { speaker: { kind: "member" }, audience: "everyone", document: prose("A medias"), note: "" };
  await ok(one.device.post(`${one.path}/notes`, { revision: 0, text: "Sospecho" }));
  await ok(one.device.post(`${one.path}/scenes/${sceneId}/draft`, { key: "k", replaces: [], draft }));
  await ok(one.marksRead(sceneId, await gm.writes(sceneId, "Adiós")));
  const document = linking((await writePage(gm, "El faro")).pageId);
  await writePage(gm, "La ruta", [], document);
  await gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document });
  const moved = await movesIn(gm, { "a.json": story("Vado", [0, 1]) });
  await gm.does("delete-post", { entryId: (await postsOf(gm, moved.sceneId))[0].id });
  const ids = [gm.gameId, sceneId, ...(await gm.game()).view.members.map(({ id }) => id)];

  expect(await erase(gm, gm.gameId, "otra cosa")).toBe("403 wrong-password");
  expect(await erase(gm, gm.gameId)).toBe("200");
  expect(await erase(gm, gm.gameId)).toBe("404 not-found");
  expect(await verdict(one.get(""))).toBe("404 not-found");
  expect((await new Client(site).post("/api/links/inspect", { token })).body.code).toMatch(/^link-(revoked|unknown)$/);
  expect(await listed(gm)).toMatchObject([{ name: "La otra" }]);

  await site.restart();
  await site.server.sweep();
  // A request's key stays with its account.
  const { requests: _, ...tables } = await allRows(site);
  const mentions = Object.entries(tables).filter(([, rows]) => ids.some((id) => JSON.stringify(rows).includes(id)));
  expect(mentions.map(([table]) => table)).toEqual([]);
  expect(await verdict(other.get(""))).toBe("200");
});

test("a game that cannot be loaded is listed, and can be deleted", async () => {
  const { site, gm } = await openTable();
  await site.restart(() => query(site, "update snapshots set state = '{'"));
  expect(await listed(gm)).toMatchObject([{ id: gm.gameId, name: null }]);
  expect(await erase(gm, gm.gameId)).toBe("200");
  await site.server.sweep();
  expect(await query(site, "select id from games")).toEqual([]);
});

test("a suspended account has no way in and brings nobody in, until it is let back to all that it had", async () => {
  const { site, gm, one } = await openTable();
  const own = await startGame(one.device, "La suya");
  const [invitation, theGms, id] = [await own.invites(), await gm.invites(), await idOf(one)];
  const suspend = (id: string, suspended: boolean) => gm.device.post(`/api/accounts/${id}/suspension`, { suspended });
  expect(await verdict(suspend(await idOf(gm), true))).toBe("403 forbidden");

  const { accounts } = await ok(suspend(id, true));
  expect(accounts).toMatchObject([{ suspended: false }, { suspended: false }, { name: "Uno", suspended: true }]);
  const device = new Client(site);
  const reset = tokenOf((await ok(gm.device.post(`/api/accounts/${id}/reset-link`))).url);
  expect([
    await verdict(one.get("")),
    await verdict(device.post("/api/session", { name: "Uno", password: "no es esta" })),
    await verdict(device.post("/api/session", { name: "Uno", password: PASSWORD })),
    await verdict(device.post("/api/reset", { token: reset, password: "otra distinta" })),
    await verdict(device.post("/api/links/inspect", { token: invitation })),
    await verdict(device.post("/api/links/inspect", { token: theGms })),
  ]).toEqual([
    "401 signed-out",
    "401 wrong-credentials",
    "403 account-suspended",
    "403 account-suspended",
    "410 link-revoked",
    "200",
  ]);

  await ok(suspend(id, false));
  expect((await ok((await signIn(site, "Uno")).get("/api/home"))).games).toHaveLength(2);
});
