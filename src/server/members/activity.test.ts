import { expect, test } from "vitest";
import { listed, openWatchedTable } from "../alerts/testkit/watched.ts";
import { DAY, MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { addPlayer, type Member, openTable } from "../testkit/table.ts";

const idOf = async (member: Member) => (await member.game()).view.me.id;
const visits = ({ device, path }: Member) => ok(device.post(`${path}/visit`));

test("the GM sees when each player came and wrote, and who is drifting first", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  await addPlayer(site, gm, "Lea", { reader: true });
  const start = site.now;
  await visits(two);
  await two.writes(sceneId, "Hasta luego");
  site.now += 7 * DAY;
  await visits(one);
  expect((await ok(gm.get("/activity"))).players).toEqual([
    { memberId: await idOf(two), lastVisitAt: start, lastPostAt: start, missed: 0, drifting: true, nudgedAt: null },
    { memberId: await idOf(one), lastVisitAt: site.now, lastPostAt: null, missed: 0, drifting: false, nudgedAt: null },
  ]);
  await gm.does("mark-absent", { memberId: await idOf(two), absent: true });
  expect((await ok(gm.get("/activity"))).players).toMatchObject([{ drifting: false }, { drifting: false }]);
});

test("joining counts as a visit, before the newcomer's page has noted one", async () => {
  const { site, gm } = await openTable();
  site.now += DAY;
  const memberId = await idOf(await addPlayer(site, gm, "Tres"));
  expect((await ok(gm.get("/activity"))).players.at(-1)).toMatchObject({ memberId, lastVisitAt: site.now });
});

test("a nudge waits out quiet hours, comes once a day at most, and ends with a visit", async () => {
  const { site, gm, one, two, after } = await openWatchedTable({ quiet: { from: 0, to: 8 * 60 } });
  site.now = Math.ceil(site.now / DAY) * DAY + 60 * MINUTE;
  await after(0);
  const memberId = await idOf(one);
  const nudge = () => verdict(gm.device.post(`${gm.path}/nudges`, { memberId }));
  expect([await nudge(), await nudge()]).toEqual(["200", "409 nudged-already"]);
  expect([await listed(one), await listed(two)]).toEqual([["nudge"], []]);
  expect(await after(60)).toEqual([]);
  expect(await after(6 * 60)).toEqual(["La salina: the GM misses you"]);

  await visits(one);
  expect([await listed(one), await nudge()]).toEqual([[], "409 nudged-already"]);
  site.now += DAY;
  expect(await nudge()).toBe("200");
  expect(await after(1)).toEqual(["La salina: the GM misses you"]);
});

test("whoever takes a seat is not sent the nudge of the player who left it, and can be nudged", async () => {
  const { site, gm, one } = await openTable();
  const memberId = await idOf(one);
  const nudge = () => verdict(gm.device.post(`${gm.path}/nudges`, { memberId }));
  await nudge();
  await gm.does("remove-member", { memberId });
  const heir = await addPlayer(site, gm, "Tres", { memberId });
  expect([await listed(heir), await nudge()]).toEqual([[], "200"]);
});
