import { expect, test } from "vitest";
import { MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { openPushService } from "../testkit/couriers.ts";
import { offerTask, openTable } from "../testkit/table.ts";
import { isPushService } from "./push.ts";
import { afterQuiet } from "./quiet.ts";
import { CHOICES, listed, openWatchedTable, PATH } from "./testkit/watched.ts";

test("a turn and a whisper wait a minute, and go out as one message with no word of the story", async () => {
  const table = await openWatchedTable();
  const { gm, one, two, sceneId, box } = table;
  await table.confirm();
  await offerTask(table);
  await gm.writes(sceneId, "The key is under the bell", [one.characterId]);
  expect([await table.after(0.9), await listed(one)]).toEqual([[], []]);
  expect(await table.after(0.1)).toEqual(["La salina: it is your turn and you have a whisper"]);
  expect(box.mails).toMatchObject([{ to: ["uno@example.org"], raw: expect.stringContaining("you have a whisper") }]);
  expect(box.mails[0]?.raw).not.toMatch(/bell|torre|Trepar/);
  expect([await listed(one), await listed(two), await table.after(30)]).toEqual([["whisper"], [], []]);
});

test("nothing is told of what is answered, read or deleted within the minute", async () => {
  const table = await openWatchedTable();
  const { gm, one, sceneId } = table;
  const { decisionId, characterId } = await offerTask(table);
  await one.does("pass-task", { decisionId, characterId });
  await one.marksRead(sceneId, await gm.writes(sceneId, "Read", [characterId]));
  await gm.does("delete-post", { entryId: await gm.writes(sceneId, "Wrong reader", [characterId]) });
  expect([await table.after(2), await listed(one)]).toEqual([[], []]);
});

test("a mention calls only someone who can read it, and a later message waits ten minutes", async () => {
  const table = await openWatchedTable();
  const { gm, one, two, sceneId } = table;
  const content = [{ type: "mention" as const, attrs: { id: one.characterId, label: "Ysolt" } }];
  const post = {
    sceneId,
    speaker: { kind: "narrator" as const },
    document: { type: "doc" as const, content: [{ type: "paragraph" as const, content }] },
  };
  await gm.does("write-post", { ...post, audience: [two.characterId] });
  expect(await table.after(2)).toEqual([]);
  await gm.does("write-post", post);
  expect(await table.after(1)).toEqual(["La salina: you were mentioned"]);
  await gm.does("write-post", post);
  await gm.does("write-post", post);
  expect([await table.after(9), await table.after(1)]).toEqual([[], ["La salina: you were mentioned"]]);
});

test("a deadline has one reminder, four hours before, and a pause puts it off", async () => {
  const table = await openWatchedTable({ language: "es" });
  await offerTask(table);
  expect(await table.after(19 * 60)).toEqual(["La salina: te toca"]);
  await table.gm.does("pause-game", { paused: true });
  expect(await table.after(10 * 60)).toEqual([]);
  await table.gm.does("pause-game", { paused: false });
  expect([await table.after(59), await table.after(1)]).toEqual([[], ["La salina: se acaba tu plazo"]]);
  expect([await listed(table.one), await table.after(200)]).toEqual([["deadline"], []]);
});

test("whoever is handed a character is told of the turn that comes with it, and of its deadline", async () => {
  const table = await openWatchedTable();
  const { gm, one, two } = table;
  await offerTask({ ...table, one: two });
  expect(await table.after(2)).toEqual([]);
  const memberId = (await one.game()).view.me.id;
  await gm.does("hand-character", { characterId: two.characterId, memberId, whispers: false });
  expect(await table.after(1)).toEqual(["La salina: it is your turn"]);
  await table.after(20 * 60);
  expect([await listed(one), await listed(two)]).toEqual([["deadline"], []]);
});

test("whoever is handed the chair is told of what waits for the GM", async () => {
  const table = await openWatchedTable();
  const { gm, one, two, sceneId } = table;
  await two.does("propose-task", {
    sceneId,
    characterId: two.characterId,
    title: "Trepar",
    stat: "might",
    commitment: {},
  });
  await gm.does("hand-chair", { memberId: (await one.game()).view.me.id });
  expect(await table.after(1)).toEqual(["La salina: it is your turn"]);
});

test("quiet hours hold pushes back, but not the list in the app", async () => {
  const table = await openWatchedTable({ timeZone: "Europe/Madrid", quiet: { from: 23 * 60, to: 8 * 60 } });
  await table.gm.writes(table.sceneId, "At one in the morning", [table.one.characterId]);
  expect([await table.after(6 * 60), await listed(table.one)]).toEqual([[], ["whisper"]]);
  expect(await table.after(60)).toHaveLength(1);
});

test.each([
  [22, 22],
  [23, 32],
  [7, 8],
  [8, 8],
])("with quiet from 23 to 8, what is due at hour %d goes at hour %d", (hour, goes) => {
  expect(afterQuiet({ timeZone: "UTC", quiet: { from: 23 * 60, to: 8 * 60 } }, Date.UTC(2026, 0, 5, hour))).toBe(
    Date.UTC(2026, 0, 5, goes),
  );
});

test("a mail server that is down loses nothing, even across a restart, and the mail comes once", async () => {
  const table = await openWatchedTable();
  await table.confirm();
  table.box.down = true;
  await offerTask(table);
  await table.after(1);
  await table.site.restart();
  expect(table.box.mails).toEqual([]);
  table.box.down = false;
  await table.after(2);
  await table.after(60);
  expect(table.box.mails).toHaveLength(1);
});

test("an address gets nothing but its code until it is confirmed, and a game's name adds no header", async () => {
  const table = await openWatchedTable();
  const { gm, one, box } = table;
  await offerTask(table);
  await table.after(1);
  expect([box.mails, await verdict(one.device.post(`${PATH}/confirm`, { code: "00000000x" }))]).toEqual([
    [],
    "403 wrong-code",
  ]);

  await table.confirm();
  await gm.does("change-settings", { settings: { name: "Salt\r\nBcc: other@example.org" } });
  await offerTask(table);
  await table.after(11);
  expect(box.mails).toMatchObject([{ to: ["uno@example.org"] }]);
  expect(box.mails[0]?.raw.split("\r\n\r\n")[0]).not.toMatch(/^Bcc/m);
});

test("an expired subscription gets no more, and its browser can learn that it has ended", async () => {
  const table = await openWatchedTable();
  table.service.status = 410;
  await offerTask(table);
  await table.after(1);
  const { subscription } = table.service;
  expect(await ok(table.one.device.get(PATH))).toMatchObject({
    subscribed: false,
    pushEndpoint: subscription.endpoint,
  });
  await offerTask(table);
  expect(await table.after(11)).toEqual([]);
  expect(await ok(table.one.device.post(`${PATH}/push`, subscription))).toMatchObject({ subscribed: true });
  expect(await ok(table.one.device.delete(`${PATH}/push`))).toMatchObject({ subscribed: false, pushEndpoint: null });
});

test("signing out ends a device's pushes", async () => {
  const table = await openWatchedTable();
  await offerTask(table);
  await table.one.device.delete("/api/session");
  expect(await table.after(1)).toEqual([]);
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://jmt17.google.com/fcm/send/x", true],
  ["https://sites.google.com/fcm/send/x", false],
  ["https://updates.push.services.mozilla.com/wpush/v2/x", true],
  ["https://web.push.apple.com/x", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=x", true],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:8443/x", false],
  ["https://fcm.googleapis.com.example.org/x", false],
  ["https://fcm.googleapis.com@example.org/x", false],
  ["https://localhost/x", false],
])("%s is a push service: %s", (endpoint, known) => {
  expect(isPushService(endpoint)).toBe(known);
});

test("with neither set up, the app still lists alerts and the rest is refused by name", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { subscription } = await openPushService();
  expect(await verdict(one.device.post(PATH, { ...CHOICES, email: "uno@example.org" }))).toBe("409 no-mail");
  expect(await verdict(one.device.post(`${PATH}/push`, subscription))).toBe("400 unknown-push-service");
  await one.writes(sceneId, "For the GM", []);
  site.now += MINUTE;
  await site.server.sweep();
  expect(await listed(gm)).toEqual(["whisper"]);
});
