import { expect, test } from "vitest";
import { COMMANDS, PREVIEWABLE } from "../../contract/commands.ts";
import { Client, ok, verdict } from "../testkit/client.ts";
import { npc, sheet } from "../testkit/samples.ts";
import { addPlayer, openTable, startGame } from "../testkit/table.ts";
import { newPicture } from "../testkit/writing.ts";

const GAME = "/api/games/{gameId}";

const EXPECTED: Record<string, keyof typeof REFUSED> = {
  "get /healthz": "anyone",
  "get /api/openapi.json": "anyone",
  "get /api/session": "anyone",
  "post /api/session": "anyone",
  "post /api/setup": "anyone",
  "post /api/reset": "anyone",
  "post /api/links/inspect": "anyone",
  "post /api/join": "anyone",
  "post /api/account/password": "account",
  "post /api/account/delete": "account",
  "get /api/alerts": "account",
  "get /api/account/alerts": "account",
  "post /api/account/alerts": "account",
  "post /api/account/alerts/confirm": "account",
  "post /api/account/alerts/push": "account",
  "delete /api/account/alerts/push": "account",
  "get /api/home": "account",
  "post /api/games": "account",
  "post /api/imports": "account",
  "post /api/imports/{gameId}/pieces/{number}": "account",
  "post /api/imports/{gameId}/finish": "account",
  [`get ${GAME}/export`]: "gm",
  "get /api/accounts": "owner",
  "post /api/accounts/{accountId}/reset-link": "owner",
  [`get ${GAME}`]: "player",
  [`get ${GAME}/search`]: "player",
  [`get ${GAME}/rolls`]: "player",
  [`get ${GAME}/notes`]: "player",
  [`post ${GAME}/notes`]: "player",
  [`get ${GAME}/stream`]: "player",
  [`get ${GAME}/scenes/{sceneId}/entries`]: "player",
  [`get ${GAME}/scenes/{sceneId}/pinned`]: "player",
  [`post ${GAME}/scenes/{sceneId}/read`]: "player",
  [`get ${GAME}/scenes/{sceneId}/draft`]: "player",
  [`post ${GAME}/scenes/{sceneId}/draft`]: "player",
  [`get ${GAME}/pictures/{pictureId}`]: "player",
  [`post ${GAME}/pictures`]: "player",
  [`get ${GAME}/entries/{entryId}`]: "player",
  [`get ${GAME}/entries/{entryId}/history`]: "player",
  [`get ${GAME}/characters/{characterId}/file`]: "player",
  [`get ${GAME}/npcs/{npcId}/file`]: "gm",
  [`post ${GAME}/previews/import`]: "player",
  [`get ${GAME}/invitations`]: "gm",
  [`post ${GAME}/invitations`]: "gm",
  [`delete ${GAME}/invitations/{invitationId}`]: "gm",
  ...Object.fromEntries(Object.entries(COMMANDS).map(([name, { role }]) => [`post ${GAME}/commands/${name}`, role])),
  ...Object.fromEntries(PREVIEWABLE.map((name) => [`post ${GAME}/previews/${name}`, COMMANDS[name].role])),
  // Last, since it signs everyone out.
  "delete /api/session": "anyone",
};

/** The status for a stranger, the site's owner who is not in the game, a player and the GM; 0 if let through. */
const REFUSED = {
  anyone: [0, 0, 0, 0],
  account: [401, 0, 0, 0],
  owner: [401, 0, 403, 403],
  player: [401, 404, 0, 0],
  gm: [401, 404, 403, 0],
};

test("every described route checks membership and role, before it reads the body", async () => {
  const { site, gm: owner, one } = await openTable();
  const gm = await startGame(one.device);
  const player = await addPlayer(site, gm, "Tres");
  const sceneId = await gm.makes("create-scene", { scene: { name: "Otra" } });
  await gm.invites();
  const pictureId = await newPicture(player);
  const ids: Record<string, string> = {
    pictureId,
    gameId: gm.gameId,
    number: "first",
    sceneId,
    entryId: await player.writes(sceneId, "Hola"),
    characterId: await player.makes("create-character", { sheet: sheet() }),
    npcId: await gm.makes("create-npc", { npc: npc() }),
    accountId: (await ok(player.device.get("/api/session"))).account.id,
    invitationId: (await ok(gm.get("/invitations"))).invitations.find(({ usedBy }: { usedBy: null }) => !usedBy).id,
  };
  await player.does("set-portrait", { holderId: ids.characterId ?? "", pictureId });

  const { paths } = await ok(new Client(site).get("/api/openapi.json"));
  const described = Object.keys(paths).flatMap((path) => Object.keys(paths[path]).map((method) => `${method} ${path}`));
  expect(described.sort()).toEqual(Object.keys(EXPECTED).sort());

  for (const [route, access] of Object.entries(EXPECTED)) {
    const [method = "", pattern = ""] = route.split(" ");
    expect(paths[pattern][method]["x-access"], route).toBe(access);
    const path = pattern.replace(/\{(\w+)\}/g, (_, name) => ids[name] ?? "");
    const brokenBody = method === "post" ? "{" : undefined;
    const statuses = [];
    for (const device of [new Client(site), owner.device, player.device, gm.device]) {
      const response = await device.open(method.toUpperCase(), path, brokenBody);
      response.destroy();
      statuses.push(response.statusCode);
    }
    expect(statuses, route).toEqual(REFUSED[access].map((status) => status || (brokenBody ? 400 : 200)));
  }
});

test("another's game answers exactly as a missing one", async () => {
  const { gm, one } = await openTable();
  const { path } = await startGame(one.device);
  const missing = { code: "not-found", problems: [{ code: "not-found" }] };
  for (const game of [path, "/api/games/missing", "/api/games/%20", `/api/games/${"x".repeat(200)}`]) {
    expect(await gm.device.get(game)).toMatchObject({ status: 404, body: missing });
  }
});

test("being GM of one game opens no scene or entry of another", async () => {
  const { gm, one, sceneId } = await openTable();
  const entryId = await gm.writes(sceneId, "Solo para mí", []);
  const own = await startGame(one.device);
  const ownScene = await own.makes("create-scene", { scene: { name: "Mía" } });
  const verdicts = [
    own.get(`/scenes/${sceneId}/entries`),
    own.get(`/scenes/${sceneId}/pinned`),
    own.get(`/scenes/${ownScene}/entries?around=${entryId}`),
    own.get(`/entries/${entryId}`),
    own.get(`/entries/${entryId}/history`),
    own.marksRead(sceneId, entryId),
    own.tries("delete-post", { entryId }),
  ].map(verdict);
  expect(new Set(await Promise.all(verdicts))).toEqual(new Set(["404 not-found"]));
});
