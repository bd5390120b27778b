import { expect, test } from "vitest";
import { fairDie } from "../common/random.ts";
import { MINUTE } from "../common/time.ts";
import { createServices } from "../services.ts";
import { Client, ok, verdict } from "../testkit/client.ts";
import { mailedCode } from "../testkit/couriers.ts";
import { inDatabase, valuesOf } from "../testkit/database.ts";
import { offerTask } from "../testkit/table.ts";
import { deliverLetters } from "./deliver.ts";
import { CHOICES, openWatchedTable, PATH } from "./testkit/watched.ts";

type Watched = Awaited<ReturnType<typeof openWatchedTable>>;

async function openConfirmedTable(): Promise<Watched> {
  const table = await openWatchedTable();
  await table.confirm();
  table.box.tries = 0;
  return table;
}

/** Neither courier takes what has been raised, and then both are back. */
async function failOnce({ box, service, after }: Watched): Promise<void> {
  [box.down, service.status] = [true, 503];
  expect([await after(1), box.tries]).toEqual([[expect.any(String)], 1]);
  [box.down, service.status] = [false, 201];
}

const mailStatus = async ({ one }: Watched) => (await ok(one.device.get(PATH))).mailStatus;

test("a delayed letter tells only of what still holds", async () => {
  const table = await openConfirmedTable();
  const { gm, one, sceneId, box } = table;
  const { decisionId, characterId } = await offerTask(table);
  await gm.writes(sceneId, "Psst", [characterId]);
  await failOnce(table);
  await one.does("pass-task", { decisionId, characterId });
  expect(await table.after(2)).toEqual(["La salina: you have a whisper"]);
  expect(box.mails.map(({ raw }) => /^Subject: (.*)/m.exec(raw)?.[1])).toEqual(["La salina: you have a whisper"]);
});

test.each<[string, (table: Watched, entryId: string) => Promise<unknown>]>([
  ["read", ({ one, sceneId }, entryId) => one.marksRead(sceneId, entryId)],
  ["deleted", ({ gm }, entryId) => gm.does("delete-post", { entryId })],
  ["withdrawn", ({ gm, one }, entryId) => gm.does("remove-recipient", { entryId, readerId: one.characterId })],
  [
    "hidden with its scene",
    ({ gm, sceneId }) => gm.does("edit-scene", { sceneId, scene: { name: "La torre", hidden: true } }),
  ],
  ["lost with the seat", ({ one }) => one.does("leave-game", {})],
])("a delayed letter does not go once its whisper is %s", async (_, change) => {
  const table = await openConfirmedTable();
  const entryId = await table.gm.writes(table.sceneId, "Psst", [table.one.characterId]);
  await failOnce(table);
  await change(table, entryId);
  expect([await table.after(2), table.box.mails]).toEqual([[], []]);
  expect(await valuesOf(table.site, "select id from outbox")).toEqual([]);
});

test("a delayed letter does not go to a player who has been taken off the cast", async () => {
  const table = await openConfirmedTable();
  await offerTask(table);
  await failOnce(table);
  await table.gm.does("edit-scene", {
    sceneId: table.sceneId,
    scene: { name: "La torre", cast: [table.two.characterId] },
  });
  expect([await table.after(2), table.box.mails]).toEqual([[], []]);
});

test.each([
  [550, 403, 1, "failed"],
  [554, 400, 1, "failed"],
  [450, 429, 3, "delayed"],
  [452, 500, 3, "delayed"],
])("a mail's %d and a push's %d get %d of three tries", async (refusal, status, tries, said) => {
  const table = await openConfirmedTable();
  [table.box.refusal, table.service.status] = [refusal, status];
  await offerTask(table);
  const pushes = [await table.after(1), await table.after(2), await table.after(4)].flat();
  expect([table.box.tries, pushes.length, await mailStatus(table)]).toEqual([tries, tries, said]);
});

test.each(["1800", "Mon, 05 Jan 2026 00:31:00 GMT"])("a push waits for a Retry-After of %s", async (header) => {
  const table = await openWatchedTable();
  Object.assign(table.service, { status: 429, answerWith: { "retry-after": header } });
  await offerTask(table);
  const tries = [await table.after(1), await table.after(29), await table.after(1)];
  expect(tries.map(({ length }) => length)).toEqual([1, 0, 1]);
});

test("while a server takes its ten minutes to acknowledge, no process sends a copy and pushes go on", async () => {
  const table = await openConfirmedTable();
  const { site, box, service } = table;
  let acknowledge = () => {};
  box.beforeAnswering = () => new Promise<void>((resolve) => (acknowledge = resolve));
  await offerTask(table);
  const sweeping = table.after(1);
  await expect.poll(() => box.mails).toHaveLength(1);

  site.now += 10 * MINUTE;
  await inDatabase(site, (db) => {
    const peer = createServices(db, () => site.now, fairDie, { smtp: box });
    return deliverLetters(peer, "mail", console, new AbortController().signal);
  });
  await table.gm.writes(table.sceneId, "Psst", [table.one.characterId]);
  site.now += MINUTE;
  await expect.poll(() => service.pushes, { timeout: 15_000 }).toHaveLength(2);
  expect(box.mails).toHaveLength(1);

  box.beforeAnswering = async () => {};
  acknowledge();
  await sweeping;
  await table.after(60);
  expect(box.mails.filter(({ raw }) => raw.includes("your turn"))).toHaveLength(1);
});

test("a mistyped address is corrected at once, its code is not said to be sent, and codes stay few", async () => {
  const table = await openWatchedTable();
  const { site, one, box } = table;
  const save = (email: string) => one.device.post(PATH, { ...CHOICES, email });
  box.refusal = 550;
  expect(await ok(save("uno@exmaple.org"))).toMatchObject({ mailStatus: "sending" });
  await site.server.sweep();
  expect(await mailStatus(table)).toBe("failed");

  box.refusal = null;
  await ok(save("una@example.org"));
  await site.server.sweep();
  expect([await mailStatus(table), box.mails.map(({ to }) => to)]).toEqual(["sent", [["una@example.org"]]]);
  await ok(one.device.post(`${PATH}/confirm`, { code: mailedCode(box) }));
  expect(await verdict(save("dos@example.org"))).toBe("429 too-many-codes");
  site.now += 5 * MINUTE;
  expect([await verdict(save("dos@example.org")), await verdict(save("tres@example.org"))]).toEqual([
    "200",
    "429 too-many-codes",
  ]);
});

test("one click stops mail to its own address, with no account, and opening the link does not", async () => {
  const table = await openConfirmedTable();
  const { site, one, box } = table;
  await offerTask(table);
  await table.after(1);
  const raw = box.mails[0]?.raw ?? "";
  const [, path = "", token = ""] = /^List-Unsubscribe: <http:\/\/[^/]+(.*=(.*))>/m.exec(raw) ?? [];
  const stranger = new Client(site);
  const click = (to: string) =>
    verdict(
      stranger.send("POST", to, "List-Unsubscribe=One-Click", { "content-type": "application/x-www-form-urlencoded" }),
    );
  const address = async () => (await ok(one.device.get(PATH))).choices.email;

  expect((await stranger.open("GET", path)).resume().headers.location).toBe(`/unsubscribe#${token}`);
  expect([await click(path.slice(0, -1)), await address()]).toEqual(["404 link-unknown", "uno@example.org"]);
  expect([await click(path), await click(path), await address()]).toEqual(["200", "200", null]);
  await ok(one.device.post(PATH, { ...CHOICES, email: "una@example.org" }));
  expect([await click(path), await address()]).toEqual(["200", "una@example.org"]);
});
