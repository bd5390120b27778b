import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../common/time.ts";
import { ok } from "../testkit/client.ts";
import { valuesOf } from "../testkit/database.ts";
import { npc } from "../testkit/samples.ts";
import { offerTask, type Table } from "../testkit/table.ts";
import { afterQuiet, beforeQuiet } from "./quiet.ts";
import { CHOICES, listed, openWatchedTable, PATH } from "./testkit/watched.ts";

const TURN = ["La salina: it is your turn"];
const REMINDER = ["La salina: your time is running out"];
/** A table opens at midnight on Monday, so the deadline is at the next one, and is near from 20:00. */
const EVENING = { from: 19 * 60, to: 23 * 60 + 30 };

async function startFight({ gm, one, sceneId }: Table): Promise<void> {
  const npcId = await gm.makes("create-npc", { npc: npc() });
  const foes = { existing: [{ npcId, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [one.characterId], foes });
}

test("a reminder that falls in quiet hours comes once, half an hour before them, and says when the deadline is", async () => {
  const table = await openWatchedTable({ quiet: EVENING });
  await table.confirm();
  await offerTask(table);
  expect([await table.after(1), await table.after(18 * 60 + 28), await table.after(1)]).toEqual([TURN, [], REMINDER]);
  expect(table.box.mails[1]?.raw).toMatch(/Deadline: Tuesday.*12:00/);
  expect([await table.after(90), await listed(table.one), await table.after(220)]).toEqual([[], ["deadline"], []]);
});

test("a reminder follows quiet hours that are chosen after the turn came", async () => {
  const table = await openWatchedTable();
  await offerTask(table);
  await table.after(60);
  await ok(table.one.device.post(PATH, { ...CHOICES, quiet: EVENING }));
  expect([await table.after(17 * 60 + 29), await table.after(1)]).toEqual([[], REMINDER]);
});

test("the ten minutes between messages do not push a reminder into quiet hours", async () => {
  const table = await openWatchedTable({ quiet: EVENING });
  const { gm, one, sceneId } = table;
  await gm.does("change-settings", { settings: { name: "La salina", windowHours: 4 } });
  await table.after(18 * 60 + 54);
  await gm.writes(sceneId, "Before you sleep", [one.characterId]);
  expect(await table.after(1)).toHaveLength(1);
  await offerTask(table);
  expect(await table.after(1)).toEqual(["La salina: it is your turn and your time is running out"]);
});

test("an extension moves a reminder that is still to come, and brings another after one that has gone", async () => {
  const table = await openWatchedTable();
  const extend = (hours: number) => table.gm.does("extend-window", { sceneId: table.sceneId, hours });
  await startFight(table);
  expect(await table.after(60)).toEqual(TURN);
  await extend(2);
  expect([await table.after(21 * 60 - 1), await table.after(1)]).toEqual([[], REMINDER]);
  await extend(12);
  expect(await listed(table.one)).toEqual([]);
  expect([await table.after(12 * 60 - 1), await table.after(1), await table.after(180)]).toEqual([[], REMINDER, []]);
  // The deadline is still near after this one.
  await extend(1);
  expect([await table.after(60), await listed(table.one)]).toEqual([[], ["deadline"]]);
});

test.each([
  ["a long pause", null, 20 * 60, 10 * 60],
  ["a brief one after an early reminder", EVENING, 18 * 60 + 30, 5],
])("%s does not repeat a reminder", async (_, quiet, remindedAfter, minutes) => {
  const table = await openWatchedTable({ quiet });
  await offerTask(table);
  await table.after(1);
  expect(await table.after(remindedAfter - 1)).toEqual(REMINDER);
  await table.gm.does("pause-game", { paused: true });
  await table.after(minutes);
  await table.gm.does("pause-game", { paused: false });
  expect([await table.after(11), await table.after(180)]).toEqual([[], []]);
});

test("an outage moves a reminder with its deadline, and a later one does not repeat it", async () => {
  const table = await openWatchedTable();
  const down = (time: number) => table.site.restart(() => (table.site.now += time));
  await offerTask(table);
  expect(await table.after(10 * 60)).toEqual(TURN);
  await down(7 * DAY);
  expect([await table.after(10 * 60 - 1), await table.after(1)]).toEqual([[], REMINDER]);
  await down(5 * HOUR);
  expect([await table.after(11), await table.after(180), await listed(table.one)]).toEqual([[], [], ["deadline"]]);
});

test("a clock that jumps ahead and back leaves no alert months away", async () => {
  const table = await openWatchedTable({}, { leaps: "lost" });
  const { site } = table;
  site.now += 60 * DAY;
  await site.server.sweep();
  await offerTask(table);
  site.now -= 60 * DAY;
  await site.server.sweep();
  const told = [];
  for (const minutes of [0.5, 0.5]) told.push(...(await table.after(minutes)));
  expect(told).toEqual(TURN);
  expect(await valuesOf(site, "select due_at from alerts where kind = 'deadline'")).toEqual([Date.UTC(2026, 0, 5, 20)]);
});

test("a reminder is urgent, and no push outlasts its deadline", async () => {
  const table = await openWatchedTable();
  await offerTask(table);
  await table.after(60);
  expect(table.service.lastHeaders).toMatchObject({ urgency: "normal", ttl: String(23 * 3600) });
  await table.after(19 * 60);
  expect(table.service.lastHeaders).toMatchObject({ urgency: "high", ttl: String(4 * 3600) });
});

test("several things owed in one scene link to that scene, whatever is whispered elsewhere", async () => {
  const table = await openWatchedTable();
  const { site, gm, one, sceneId, service } = table;
  await startFight(table);
  await offerTask(table);
  await gm.writes(await gm.makes("create-scene", { scene: { name: "El pozo" } }), "Psst", [one.characterId]);
  site.now += MINUTE;
  await site.server.sweep();
  expect(service.pushes).toMatchObject([{ url: `${site.url}/games/${gm.gameId}/scenes/${sceneId}` }]);
});

test("a reminder is moved out of quiet hours and never later, also on the nights that clocks change", () => {
  const nights = fc.constantFrom(Date.UTC(2026, 2, 28), Date.UTC(2026, 9, 24), Date.UTC(2026, 0, 5));
  const minutes = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(nights, minutes(0, 2880), minutes(20 * 60, 1439), minutes(5 * 60, 11 * 60), (day, minute, from, to) => {
      const hours = { timeZone: "Europe/Madrid", quiet: { from, to } };
      const near = day + minute * MINUTE;
      const told = beforeQuiet(hours, near);
      expect(afterQuiet(hours, told)).toBe(told);
      expect(told).toBeLessThanOrEqual(near);
      expect(near - told).toBeLessThan(DAY - 6 * HOUR);
    }),
    { seed: 1, numRuns: 300 },
  );
});
