import { expect, test } from "vitest";
import { openTable } from "../testkit/table.ts";
import { HOUR } from "../time.ts";

/** Uno, with 1 XP, has 24 hours to answer an intrusion. Accepted, it leaves 2 XP and one to give. */
async function waitingTable() {
  const table = await openTable();
  const { gm, one, sceneId } = table;
  const intrusion = { teaser: "Algo cruje", text: "El suelo cede" };
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion });
  const standing = async () => [(await one.sheet())?.xp, ...(await one.game()).view.decisions.map(({ kind }) => kind)];
  return { ...table, standing };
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

test("a deadline crossed while down fires once, on starting", async () => {
  const { site, one, sceneId, standing } = await waitingTable();
  for (const _ of [1, 2]) {
    await site.restart(() => {
      site.now += 30 * HOUR;
    });
    expect(await standing()).toEqual([2, "gift"]);
  }
  expect((await one.page(sceneId)).entries).toMatchObject([{ kind: "intrusion", status: "defaulted" }]);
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
