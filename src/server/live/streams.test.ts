import { expect, test } from "vitest";
import { expand } from "../../referee/compact-updates.ts";
import { applyUpdate } from "../../referee/updates.ts";
import { HOUR } from "../common/time.ts";
import { HEARTBEAT } from "../http/streams.ts";
import { ok } from "../testkit/client.ts";
import { PASSWORD, signIn } from "../testkit/site.ts";
import type { Stream } from "../testkit/stream.ts";
import { addPlayer, openTable, startGame } from "../testkit/table.ts";

function viewFrom({ messages: [first, ...updates] }: Stream) {
  if (first?.type !== "game") throw new Error("The game comes first");
  return updates.reduce(
    (view, next) => ("update" in next ? applyUpdate(view, expand(next.update, view.characters)) : view),
    first.game.view,
  );
}

test("a stream gives the game, then what changes for its reader, with the key for the sender alone", async () => {
  const { site, gm, one, two, sceneId } = await openTable();
  const elsewhere = await startGame(two.device);
  const [mine, theirs] = [await one.device.stream(gm.gameId), await two.device.stream(gm.gameId)];
  expect(mine.response.headers).toMatchObject({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
  expect(mine.messages).toEqual([{ type: "game", game: await one.game() }]);

  await gm.does("create-scene", { scene: { name: "Oculta", hidden: true } });
  await elsewhere.does("create-scene", { scene: { name: "De otra partida" } });
  site.dice.push(4);
  const { id, update } = await one.does("roll-dice", { sceneId, dice: "1d6" }, "k");
  await Promise.all([mine, theirs].map((stream) => stream.untilEntry(id ?? "")));
  expect(mine.messages.slice(1)).toEqual([{ type: "update", update, key: "k" }]);
  expect(theirs.messages.slice(1)).toEqual([{ type: "update", update, key: null }]);

  await addPlayer(site, gm, "Tres");
  await mine.until(() => mine.messages.length === 3);
  expect(viewFrom(mine).members.at(-1)?.name).toBe("Tres");
});

test("streams opened amid writes miss none and repeat none", async () => {
  const { gm, one, sceneId } = await openTable();
  const opened = Array.from({ length: 12 }, async (_, index) => {
    const scene = { name: `Escena ${index}` };
    return (await Promise.all([one.device.stream(gm.gameId), gm.does("create-scene", { scene })]))[0];
  });
  const streams = await Promise.all(opened);
  const last = await gm.writes(sceneId, "Fin");
  const { view } = await one.game();
  for (const stream of streams) {
    await stream.untilEntry(last);
    expect(viewFrom(stream)).toEqual(view);
    const [first, ...updates] = stream.messages;
    expect((first?.type === "game" ? first.game.view.scenes.length : 0) + updates.length).toBe(14);
  }
});

test("closing the server ends a stream, and its reader catches up on reconnecting", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const seen = await gm.writes(sceneId, "Antes");
  const dropped = await one.device.stream(gm.gameId);
  await site.restart();
  await dropped.until(() => dropped.ended);

  const missed = await gm.writes(sceneId, "Después");
  await gm.does("pause-game", { paused: true });
  const { messages } = await one.device.stream(gm.gameId);
  expect(messages).toMatchObject([{ game: { view: { header: { pausedAt: site.now } }, unread: { [sceneId]: 2 } } }]);
  expect((await one.page(sceneId, `?after=${seen}`)).entries).toMatchObject([{ id: missed }]);
});

test("a stream beats while its session lasts, and ends with it", async () => {
  const { site, gm, one } = await openTable();
  const [leaving, other] = [await signIn(site, "Uno"), await signIn(site, "Uno")];
  const signedOut = await leaving.stream(gm.gameId);
  const replaced = await other.stream(gm.gameId);
  const expiring = await one.device.stream(gm.gameId);

  await ok(leaving.delete("/api/session"));
  await signedOut.until(() => signedOut.ended);
  await ok(one.device.post("/api/account/password", { current: PASSWORD, password: "una nueva clave" }));
  await replaced.until(() => replaced.ended);

  site.now += HEARTBEAT;
  await site.server.sweep();
  await expiring.until(() => expiring.heartbeats === 1);
  site.now += 90 * 24 * HOUR;
  await site.server.sweep();
  await expiring.until(() => expiring.ended);
  expect(expiring.heartbeats).toBe(1);
});

test("a reader who stops reading is dropped, and holds up nobody", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const [stalled, reading] = [await one.device.stream(gm.gameId), await two.device.stream(gm.gameId)];
  stalled.response.pause();
  // 24 MB, more than the system's own socket buffers take.
  const posts = 160;
  for (let count = 0; count < posts; count++) await reading.untilEntry(await gm.writes(sceneId, "—".repeat(50_000)));
  stalled.response.resume();
  await stalled.until(() => stalled.ended);
  expect(stalled.addedIds().length).toBeLessThan(posts);
  expect(reading.ended).toBe(false);
});

test("a compact stream is gzip, and says only what changed in a character", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const [whole, compact] = [await one.device.stream(gm.gameId), await one.device.stream(gm.gameId, true)];
  expect([whole, compact].map(({ response }) => response.headers["content-encoding"])).toEqual([undefined, "gzip"]);
  const { id, sheet } = viewFrom(whole).characters.find((character) => character.sheet) ?? {};

  const { update } = await gm.does("edit-character", {
    characterId: id ?? "",
    changes: { money: 77 },
    reason: "Botín",
  });
  expect(update.characters?.put).toMatchObject([{ sheet: { ...sheet, money: 77 } }]);
  // Longer than one of gzip's stored blocks.
  const last = await two.writes(sceneId, "—".repeat(50_000));
  await Promise.all([whole, compact].map((stream) => stream.untilEntry(last)));
  expect(compact.messages[1]).toHaveProperty("update.amended", [{ id, sheet: { money: 77 } }]);
  expect(compact.messages[1]).not.toHaveProperty("update.characters");
  expect(whole.messages[1]).not.toHaveProperty("update.amended");
  expect(compact.messages[2]).toEqual(whole.messages[2]);
  for (const stream of [whole, compact]) expect(viewFrom(stream)).toEqual((await one.game()).view);
});
