import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { type Member, offerTask } from "../testkit/table.ts";
import { listed, openWatchedTable } from "./testkit/watched.ts";

const NEWS = ["La salina: there are new posts"];

const follows = ({ device, path }: Member, sceneId: string, pace: string) =>
  device.post(`${path}/follows`, { sceneId, pace });

/** Minutes from `now` until the clock next strikes this hour, in UTC. */
const until = (hour: number, now: number) => ((hour * HOUR - (now % DAY) + DAY) % DAY) / MINUTE;

test("a story scene's posts are told at once and together, unless read, deleted or one's own", async () => {
  const table = await openWatchedTable();
  const { gm, one, two, sceneId } = table;
  await one.marksRead(sceneId, await gm.writes(sceneId, "Read"));
  await one.writes(sceneId, "Mine");
  await gm.writes(sceneId, "For another", [two.characterId]);
  expect(await table.after(2)).toEqual([]);
  await gm.writes(sceneId, "One");
  await two.writes(sceneId, "Two");
  expect([await table.after(1), await listed(one), await table.after(30)]).toEqual([NEWS, [], []]);
  await gm.does("delete-post", { entryId: await gm.writes(sceneId, "A slip") });
  expect(await table.after(30)).toEqual([]);
  await gm.writes(sceneId, "Three");
  expect(await table.after(1)).toEqual(NEWS);
});

test("talk is told once a day, at seven by the reader's clock or when quiet hours end", async () => {
  const table = await openWatchedTable({ timeZone: "Asia/Tokyo", quiet: { from: 18 * 60, to: 20 * 60 } });
  const { site, gm, one } = table;
  const sceneId = await gm.makes("create-scene", { scene: { name: "Charla", kind: "talk" } });
  expect((await ok(one.get("/follows"))).follows).toContainEqual({ sceneId, pace: "daily" });
  await table.after(until(0, site.now));
  await gm.writes(sceneId, "Good morning");
  expect([await table.after(1), await table.after(599), await table.after(60)]).toEqual([[], [], NEWS]);
  await gm.writes(sceneId, "Good night");
  expect(await table.after(600)).toEqual([]);
  await ok(follows(one, sceneId, "at-once"));
  expect(await table.after(0)).toEqual(NEWS);
});

test("muting silences posts, and never a turn or a whisper", async () => {
  const table = await openWatchedTable();
  const { gm, one, sceneId } = table;
  await gm.writes(sceneId, "Before");
  await ok(follows(one, sceneId, "never"));
  await gm.writes(sceneId, "After");
  await gm.writes(sceneId, "Psst", [one.characterId]);
  await offerTask(table);
  expect(await table.after(1)).toEqual(["La salina: it is your turn and you have a whisper"]);
  const hidden = await gm.makes("create-scene", { scene: { name: "Oculta", hidden: true } });
  expect(await verdict(follows(one, hidden, "daily"))).toBe(await verdict(follows(one, "A".repeat(16), "daily")));
  expect(await ok(one.get("/follows"))).toEqual({ follows: [{ sceneId, pace: "never" }] });
});
