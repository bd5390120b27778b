import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../common/time.ts";
import type { ServerOptions } from "../start.ts";
import { Client, ok, tokenOf } from "../testkit/client.ts";
import { breakTable, query, TEST_DATABASE_URL, valuesOf } from "../testkit/database.ts";
import { openPeer } from "../testkit/peers.ts";
import { npc } from "../testkit/samples.ts";
import { PASSWORD } from "../testkit/site.ts";
import { type Member, openTable, through } from "../testkit/table.ts";

const INTRUSION = { teaser: "Algo cruje", text: "El suelo cede" };

/** Uno, with 1 XP, has 24 hours to answer an intrusion. Accepted, it leaves 2 XP and one to give. */
async function waitingTable(options?: Partial<ServerOptions>) {
  const table = await openTable(options);
  const { site, gm, one, sceneId } = table;
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion: INTRUSION });
  const standing = async () => [(await one.sheet())?.xp, ...(await one.game()).view.decisions.map(({ kind }) => kind)];
  const hoursLeft = async (member: Member = gm) =>
    (await member.game()).view.decisions.map(({ deadline }) => deadline && (deadline - site.now) / HOUR);
  return { ...table, standing, hoursLeft };
}

test("a default applies at its deadline, once, however many sweeps meet", async () => {
  const { site, standing } = await waitingTable();
  site.now += 24 * HOUR - 1;
  await site.server.sweep();
  expect(await standing()).toEqual([1, "intrusion"]);
  site.now += 1;
  await Promise.all([site.server.sweep(), site.server.sweep(), site.server.sweep()]);
  expect(await standing()).toEqual([2, "gift"]);
});

test("the time for which the server was down is given back, once, and the default then applies once", async () => {
  const { site, one, sceneId, standing, hoursLeft } = await waitingTable();
  site.now += 20 * HOUR;
  for (const down of [7 * DAY, 0, 30 * HOUR]) {
    await site.restart(() => {
      site.now += down;
    });
    expect(await hoursLeft()).toEqual([4]);
  }
  site.now += 4 * HOUR;
  await site.server.sweep();
  expect(await standing()).toEqual([2, "gift"]);
  expect((await one.page(sceneId)).entries).toMatchObject([{ kind: "intrusion", status: "defaulted" }]);
});

test("an outage during a pause is not given back twice", async () => {
  const { site, gm, hoursLeft } = await waitingTable();
  await gm.does("pause-game", { paused: true });
  await site.restart(() => {
    site.now += 7 * DAY;
  });
  await gm.does("pause-game", { paused: false });
  await site.server.sweep();
  expect(await hoursLeft()).toEqual([24]);
});

test("a backup of a running site, restored a month later, has the time that was left when it was made", async () => {
  const { site, gm, hoursLeft } = await waitingTable({ databaseUrl: undefined });
  site.now += 20 * HOUR;
  await site.server.sweep();
  await query(site, `vacuum into '${join(site.webRoot, "tirada.db")}'`);
  site.now += 30 * DAY;
  const restored = await openPeer(site, { dataDir: site.webRoot });
  expect(await hoursLeft(through(restored, gm))).toEqual([4]);
});

test("a clock that jumps ahead and back plays no turn, and leaves no deadline far away", async () => {
  const { site, gm, two, sceneId, hoursLeft } = await waitingTable({ leaps: "lost" });
  site.now += 60 * DAY;
  // Before any sweep has seen the jump.
  await gm.does("intrude", { sceneId, characterId: two.characterId, intrusion: INTRUSION });
  await site.server.sweep();
  expect(await hoursLeft()).toEqual([24, 24]);
  site.now -= 60 * DAY;
  await site.server.sweep();
  expect(await hoursLeft()).toEqual([24, 24]);
});

test.runIf(TEST_DATABASE_URL)("with several processes, only the time when none served is given back", async () => {
  const { site, gm, hoursLeft } = await waitingTable();
  const peer = await openPeer(site);
  await site.restart(async () => {
    site.now += 10 * HOUR;
    await peer.server.sweep();
  });
  expect(await hoursLeft()).toEqual([14]);

  let bothDown = () => {};
  const outage = new Promise<void>((resolve) => {
    bothDown = resolve;
  });
  let down = 0;
  const wait = () => {
    down += 1;
    if (down < 2) return outage;
    site.now += 7 * DAY;
    return bothDown();
  };
  await Promise.all([site.restart(wait), peer.restart(wait)]);
  expect([await hoursLeft(), await hoursLeft(through(peer, gm))]).toEqual([[14], [14]]);
});

test("a game that keeps failing is tried ever more rarely, and settles once it can", async () => {
  const { site, standing } = await waitingTable();
  const repair = await breakTable(site, "game_log");
  const waits = [];
  site.now += 24 * HOUR;
  for (const _ of [1, 2, 3]) {
    await site.server.sweep();
    const retry = Number((await valuesOf(site, "select deadline from games"))[0]);
    waits.push((retry - site.now) / MINUTE);
    if (waits.length === 3) await repair();
    site.now = retry;
  }
  await site.server.sweep();
  expect([waits, await standing()]).toEqual([
    [5, 10, 20],
    [2, "gift"],
  ]);
});

test("one sweep works through a window that takes many transactions", async () => {
  const { site, gm, one, two, sceneId } = await openTable({ dice: () => 15 });
  const characterIds = [one.characterId, two.characterId];
  const foes = { groups: [{ npc: npc(), count: 40, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds, foes });
  const { npcs } = (await gm.game()).view;
  const actions = npcs.map(({ id }) => ({ kind: "attack" as const, npcId: id, characterIds, area: true }));
  await gm.does("npc-act", { sceneId, actions });
  site.now += 24 * HOUR;
  await site.server.sweep();
  expect((await gm.game()).view.decisions).toMatchObject([{ kind: "npc-turn" }]);
  // Two initiatives, 80 defences and two actions, 20 at a time.
  expect(await valuesOf(site, "select count(*) from game_log where cause = 'deadline'")).toEqual([5]);
});

test("a newcomer who inherits a character has a whole window for what it owes", async () => {
  const { site, gm, one, hoursLeft } = await waitingTable();
  site.now += 23 * HOUR;
  await gm.does("remove-member", { memberId: (await one.game()).view.me.id });
  const character = { id: one.characterId, whispers: false };
  const { url } = await ok(gm.device.post(`${gm.path}/invitations`, { character }));
  await ok(new Client(site).post("/api/join", { token: tokenOf(url), account: { name: "Tres", password: PASSWORD } }));
  expect(await hoursLeft()).toEqual([24]);
});

test("the server sweeps by itself, and tells those watching", async () => {
  const { site, one } = await waitingTable();
  const stream = await one.device.stream(one.gameId);
  site.now += 24 * HOUR;
  await stream.until(() => stream.messages.length === 2);
  expect(stream.messages[1]).toMatchObject({ key: null, update: { changed: [{ status: "defaulted" }] } });
});

test("a pause holds the deadline back by as long as it lasts", async () => {
  const { site, gm, standing } = await waitingTable();
  async function after(hours: number) {
    site.now += hours * HOUR;
    await site.server.sweep();
    return standing();
  }
  await gm.does("pause-game", { paused: true });
  expect(await after(100)).toEqual([1, "intrusion"]);
  await gm.does("pause-game", { paused: false });
  expect(await after(23)).toEqual([1, "intrusion"]);
  expect(await after(1)).toEqual([2, "gift"]);
});
