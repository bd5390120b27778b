import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../common/time.ts";
import { createStreams } from "../http/streams.ts";
import { onChange } from "../services.ts";
import { createGames } from "../store/games.ts";
import { type Answer, Client, ok, tokenOf, verdict } from "../testkit/client.ts";
import { openPushService } from "../testkit/couriers.ts";
import { inDatabase, newDatabase, valuesOf } from "../testkit/database.ts";
import { openPeer } from "../testkit/peers.ts";
import { prose } from "../testkit/samples.ts";
import { openSite, PASSWORD } from "../testkit/site.ts";
import { type Member, offerTask, openTable, through } from "../testkit/table.ts";

const RACERS = 6;

/** The same request, or nearly, several times at once and through both processes. */
async function openRace(options?: Parameters<typeof openTable>[0]) {
  const table = await openTable(options);
  const servers = [table.site, await openPeer(table.site, options)];
  const race = (member: Member, send: (racer: Member, at: number) => Promise<Answer>) =>
    Promise.all(Array.from({ length: RACERS }, (_, at) => send(through(servers[at % 2], member), at)));
  return { ...table, servers, race };
}

const verdicts = async (answers: Answer[]) => (await Promise.all(answers.map(verdict))).sort();
const oneWins = (refusal: unknown) => ["200", ...Array(RACERS - 1).fill(refusal)];
const allWin = Array(RACERS).fill("200");

test("processes that start together on an empty database migrate it once, and leave one setup link", async () => {
  const databaseUrl = await newDatabase();
  const sites = await Promise.all(Array.from({ length: RACERS }, () => openSite({ databaseUrl })));
  const setUp = sites.map((site, at) =>
    new Client(site).post("/api/setup", { token: tokenOf(site.server.setupUrl), name: `N${at}`, password: PASSWORD }),
  );
  expect(await verdicts(await Promise.all(setUp))).toEqual(oneWins("410 link-revoked"));
});

test("of several answers to one decision, one rolls and the rest are refused by the rules", async () => {
  const table = await openRace();
  const take = { ...(await offerTask(table)), commitment: { effort: 1 } };
  table.site.dice.push(12, 12);
  const answers = await table.race(table.one, (racer) => racer.tries("take-task", take));
  expect(await verdicts(answers)).toEqual(oneWins(expect.stringMatching(/^4/)));
  expect([table.site.dice, (await table.one.sheet())?.pools.might]).toEqual([[12], 13]);
});

test("a request key acts once", async () => {
  const { gm, sceneId, race } = await openRace();
  const post = { sceneId, speaker: { kind: "member" }, document: prose("Una vez") } as const;
  const posts = await race(gm, (racer) => racer.tries("write-post", post, "post"));
  const game = { settings: { name: "Otra" } };
  const games = await race(gm, ({ device }) => device.post("/api/games", game, { "idempotency-key": "game" }));
  expect([await verdicts(posts), await verdicts(games)]).toEqual([allWin, allWin]);
  expect((await gm.page(sceneId)).entries).toHaveLength(1);
  expect((await ok(gm.device.get("/api/home"))).games).toHaveLength(2);
});

test("an invitation, a name and a reset link each go to one person", async () => {
  const { site, gm, one, race } = await openRace();
  const join = ({ device }: Member, token: string, name: string) =>
    Object.assign(device, { cookie: undefined }).post("/api/join", { token, account: { name, password: PASSWORD } });
  const token = await gm.invites();
  expect(await verdicts(await race(gm, (racer, at) => join(racer, token, `N${at}`)))).toEqual(oneWins("410 link-used"));
  const tokens = await Promise.all(allWin.map(() => gm.invites()));
  const named = await race(gm, (racer, at) => join(racer, tokens[at], "Tres"));
  expect(await verdicts(named)).toEqual(oneWins("409 name-taken"));

  const { account } = await ok(one.device.get("/api/session"));
  const links = await race(gm, ({ device }) => device.post(`/api/accounts/${account.id}/reset-link`));
  const resets = await race(one, ({ device }, at) =>
    device.post("/api/reset", { token: tokenOf(links[at].body.url), password: "una nueva clave" }),
  );
  expect(await verdicts(resets)).toEqual(oneWins("410 link-revoked"));
  expect(await valuesOf(site, `select count(*) from sessions where account_id = '${account.id}'`)).toEqual([1]);
});

test("notes, drafts, read marks, imports and push settings end with one of each", async () => {
  const service = await openPushService();
  const { site, gm, one, sceneId, race } = await openRace({ pushStandIn: service.origin });
  const entryId = await gm.writes(sceneId, "Hola");
  const draft = (at: number) => ({
    document: prose(`${at}`),
    speaker: { kind: "member" },
    audience: "everyone",
    note: "",
  });
  const notes = await race(one, ({ device, path }, at) => device.post(`${path}/notes`, { revision: 0, text: `${at}` }));
  const drafts = await race(one, ({ device, path }, at) =>
    device.post(`${path}/scenes/${sceneId}/draft`, { key: `k${at}`, replaces: [], draft: draft(at) }),
  );
  const marks = await race(one, (racer) => racer.marksRead(sceneId, entryId));
  const imports = await race(one, ({ device }) => device.post("/api/imports", { bytes: 10 }));
  const pushes = await race(one, ({ device }) => device.post("/api/account/alerts/push", service.subscription));
  for (const answers of [notes, drafts, marks, imports, pushes]) expect(await verdicts(answers)).toEqual(allWin);
  expect(notes.filter(({ body }) => body.saved)).toHaveLength(1);
  expect(new Set(drafts.map(({ body }) => body.key)).size).toBe(1);
  expect(new Set(pushes.map(({ body }) => body.pushKey)).size).toBe(1);
  expect(await valuesOf(site, "select count(*) from imports where status = 'receiving'")).toEqual([1]);
});

test("one process sends an alert, and one applies a default", async () => {
  const service = await openPushService();
  const { site, servers, gm, one, sceneId } = await openRace({ pushStandIn: service.origin });
  await ok(one.device.post("/api/account/alerts", { language: "en", timeZone: "UTC", quiet: null, email: null }));
  await ok(one.device.post("/api/account/alerts/push", service.subscription));
  const intrusion = { teaser: "Algo cruje", text: "El suelo cede" };
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion });
  const sweepAfter = async (time: number) => {
    site.now += time;
    for (const _ of [1, 2]) await Promise.all(servers.map(({ server }) => server.sweep()));
  };
  await sweepAfter(2 * MINUTE);
  expect(service.pushes).toHaveLength(1);
  await sweepAfter(24 * HOUR);
  expect(await valuesOf(site, "select count(*) from game_log where cause = 'deadline'")).toEqual([1]);
  expect((await one.sheet())?.xp).toBe(2);
});

test("a read sees nothing of what another process writes while it lasts", async () => {
  const { site, gm, sceneId } = await openTable();
  const seat = { gameId: gm.gameId, accountId: "", memberId: (await gm.game()).view.me.id };
  const seen = await inDatabase(site, (db) =>
    createGames(db, Date.now, createStreams(), onChange).read(seat, async (look) => {
      const id = await gm.writes(sceneId, "Mientras tanto");
      return look.db.selectFrom("entries").select("id").where("id", "=", id).execute();
    }),
  );
  expect(seen).toEqual([]);
});
