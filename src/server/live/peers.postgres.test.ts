import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "../common/time.ts";
import { FORMAT } from "../db/format.ts";
import { SNAPSHOT_EVERY } from "../store/log.ts";
import { ok } from "../testkit/client.ts";
import { query, valuesOf } from "../testkit/database.ts";
import { cutConnections, openPeer } from "../testkit/peers.ts";
import { prose } from "../testkit/samples.ts";
import { PASSWORD, signIn } from "../testkit/site.ts";
import { Member, offerTask, openTable, through } from "../testkit/table.ts";

async function openSharedTable() {
  const table = await openTable();
  const peer = await openPeer(table.site);
  const streamAt = (member: Member) => through(peer, member).device.stream(member.gameId);
  return { ...table, peer, streamAt };
}

test("a reader is told the same by either process, in order and once, whichever of them writes", async () => {
  const table = await openSharedTable();
  const { site, peer, gm, one, two, sceneId, streamAt } = table;
  const members = [gm, one, two];
  const here = await Promise.all(members.map(({ device }) => device.stream(gm.gameId)));
  const there = await Promise.all(members.map(streamAt));

  const entryId = await one.writes(sceneId, "Psst", [two.characterId]);
  await through(peer, one).does("edit-post", { entryId, document: prose("Oye"), audience: [] });
  const slip = await through(peer, gm).writes(sceneId, "Errata");
  await here[0].untilEntry(slip);
  await gm.does("delete-post", { entryId: slip });
  site.dice.push(2);
  await through(peer, one).does("take-task", await offerTask(table), "k");
  const writers = [gm, through(peer, one), two, through(peer, gm)];
  await Promise.all(Array.from({ length: SNAPSHOT_EVERY }, (_, at) => writers[at % 4].writes(sceneId, `${at}`)));
  const last = await gm.writes(sceneId, "Fin");

  for (const stream of [...here, ...there]) await stream.untilEntry(last);
  expect(there.map(({ messages }) => messages)).toEqual(here.map(({ messages }) => messages));
  const stored = await valuesOf(site, `select id from entries where scene_id = '${sceneId}' order by position`);
  expect(there[0].addedIds()).toEqual(stored);
});

test("a notice says only which game or account to look at", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { account } = await ok(one.device.get("/api/session"));
  const listener = new pg.Client(site.databaseUrl);
  await listener.connect();
  onTestFinished(() => listener.end());
  const heard: unknown[] = [];
  listener.on("notification", ({ payload = "" }) => heard.push(JSON.parse(payload)));
  await listener.query("listen tirada");

  await gm.writes(sceneId, "Un secreto", []);
  await ok(one.device.delete("/api/session"));
  await expect
    .poll(() => heard, { timeout: 20_000 })
    .toEqual([{ gameId: gm.gameId, version: expect.any(Number) }, { signedOut: account.id }]);
});

test("signing out, a new password and removal end streams in the other process", async () => {
  const { site, gm, one, two, sceneId, streamAt } = await openSharedTable();
  const [leaving, replaced] = [await signIn(site, "Uno"), await signIn(site, "Uno")];
  const ending = [await streamAt(new Member(leaving, gm.gameId)), await streamAt(new Member(replaced, gm.gameId))];
  const [removed, staying] = [await streamAt(two), await streamAt(one)];

  await ok(leaving.delete("/api/session"));
  await ending[0].until(() => ending[0].ended);
  await ok(one.device.post("/api/account/password", { current: PASSWORD, password: "una nueva clave" }));
  await gm.does("remove-member", { memberId: (await two.game()).view.me.id });
  await staying.untilEntry(await gm.writes(sceneId, "Ya estamos solos"));
  for (const stream of [...ending, removed]) {
    await stream.until(() => stream.ended);
    expect(stream.addedIds()).toEqual([]);
  }
});

test("after its listener is cut off, a process catches up with posts and with ended sessions", async () => {
  const { site, gm, one, two, sceneId, streamAt } = await openSharedTable();
  const [reading, signedOut] = [await streamAt(one), await streamAt(two)];
  expect(await cutConnections(site, "listeners")).toBe(2);
  await ok(two.device.delete("/api/session"));
  const written = [await gm.writes(sceneId, "Uno"), await gm.writes(sceneId, "Dos")];
  await reading.untilEntry(written[1]);
  written.push(await gm.writes(sceneId, "Tres"));
  await reading.untilEntry(written[2]);
  expect(reading.addedIds()).toEqual(written);
  await signedOut.until(() => signedOut.ended);
  expect(signedOut.addedIds()).toEqual([]);
});

test("a stream that can no longer be caught up is ended, and never goes on with a gap", async () => {
  const { site, gm, one, sceneId, streamAt } = await openSharedTable();
  const stream = await streamAt(one);
  // A change whose notice and relay were both lost.
  await query(
    site,
    `with game as (update games set version = version + 1 returning id, version)
     insert into game_log select id, version, ${FORMAT}, 0, null, 'deadline', '[]' from game`,
  );
  await gm.writes(sceneId, "Después");
  await stream.until(() => stream.ended);
  expect(stream.messages).toHaveLength(1);
});

test("what was relayed is soon forgotten", async () => {
  const { site, gm, sceneId } = await openTable();
  await gm.writes(sceneId, "De paso");
  expect(JSON.stringify(await query(site, "select change from relays"))).toContain("De paso");
  site.now += HOUR;
  await site.server.sweep();
  expect(await query(site, "select change from relays")).toEqual([]);
});

test("both processes outlive the loss of every connection", async () => {
  const { site, gm, one, sceneId, streamAt } = await openSharedTable();
  const stream = await streamAt(one);
  expect(await cutConnections(site, "all")).toBeGreaterThanOrEqual(4);
  await expect.poll(async () => (await gm.get("")).status, { timeout: 20_000 }).toBe(200);
  await stream.untilEntry(await gm.writes(sceneId, "Seguimos"));
});

test("a cached game catches up with what another server wrote", async () => {
  const { site, gm } = await openTable();
  await through(await openPeer(site), gm).does("create-scene", { scene: { name: "Desde el otro" } });
  await gm.does("create-scene", { scene: { name: "Desde este" } });
  expect((await gm.game()).view.scenes.map(({ name }) => name)).toEqual(["La torre", "Desde el otro", "Desde este"]);
});
