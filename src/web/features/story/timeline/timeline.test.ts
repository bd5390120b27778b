import { expect, test } from "vitest";
import type { Update } from "../../../../contract/game/views.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { prose } from "../../../../server/testkit/samples.ts";
import { openTable } from "../../../../server/testkit/table.ts";
import { RequestError } from "../../../ui/problems.ts";
import { timeline } from "./timeline.ts";

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => String(from + index));

/** A player's timeline of a real scene that holds the GM's posts "1", "2"…, of which the first `read` are read. */
async function sceneOf(posts: number, read = posts) {
  const { site, gm, one, sceneId } = await openTable();
  const ids: Record<string, string> = {};
  const write = async (text: string, author = gm): Promise<Update> => {
    site.now += 1000;
    const done = await author.does("write-post", { sceneId, speaker: { kind: "member" }, document: prose(text) });
    ids[text] = done.id ?? "";
    return done.update;
  };
  for (const text of range(1, posts)) await write(text);
  if (read > 0) await one.marksRead(sceneId, ids[read]);

  /** `inFlight` runs once, between the server's answer and its arrival. */
  const network: { inFlight?: () => Promise<void> } = {};
  const store = timeline(sceneId, (await one.game()).view.me.id, async (cursor) => {
    const { status, body } = await one.get(`/scenes/${sceneId}/entries?${new URLSearchParams(cursor)}`);
    const { inFlight } = network;
    network.inFlight = undefined;
    await inFlight?.();
    if (status !== 200) throw new RequestError(body.problems);
    return body;
  });
  const shown = () => store.state().stretch?.entries.map((entry) => entry.kind === "post" && plainText(entry.document));
  const remove = async (text: string) => (await gm.does("delete-post", { entryId: ids[text] })).update;
  const edit = async (text: string, to: string) =>
    (await gm.does("edit-post", { entryId: ids[text], document: prose(to) })).update;
  return { gm, one, sceneId, ids, store, network, shown, write, remove, edit };
}

test("opens at the first unread, and pages both ways without gap or repeat", async () => {
  const { store, ids, shown } = await sceneOf(80, 20);
  await store.open(null);
  expect(store.state()).toMatchObject({ goal: { to: "unread", id: ids[21] }, firstUnreadId: ids[21] });
  expect(shown()).toEqual(range(16, 45));
  await Promise.all((["newer", "newer", "older", "newer"] as const).map(store.extend));
  expect(shown()).toEqual(range(1, 80));
  expect(store.state().stretch).toMatchObject({ older: false, newer: false });
});

test("a long stretch keeps a page on each side of the reader, and what it lets go of can be fetched again", async () => {
  const { store, ids, shown, write, edit } = await sceneOf(200);
  await store.open(null);
  for (let pages = 1; pages < 5; pages++) await store.extend("older");
  store.narrow([ids[51] ?? ""]);
  expect(shown()).toEqual(range(51, 200));
  await store.extend("older");
  store.narrow(["gone"]);
  expect(shown()).toEqual(range(21, 200));
  store.narrow([ids[60] ?? "", ids[55] ?? ""]);
  for (const update of [await write("201"), await edit("91", "noventa y uno")]) store.receive(update);
  expect(shown()).toEqual(range(25, 90));
  await store.extend("newer");
  await store.extend("older");
  expect(shown()).toEqual([...range(1, 90), "noventa y uno", ...range(92, 120)]);
});

test("a hidden, deleted, missing or mangled entry is said not to exist, over the scene as usual", async () => {
  const { store, gm, sceneId, ids, shown, remove } = await sceneOf(3);
  await remove("2");
  for (const id of [await gm.writes(sceneId, "secreto", []), ids[2], "nothing", "cut here…"]) {
    store.dismissMissing();
    await store.open(id);
    expect([store.state().missing, store.state().goal, shown()]).toEqual([true, { to: "end" }, ["1", "3"]]);
  }
});

test("what is added, edited and deleted during a fetch is not lost", async () => {
  const { store, network, shown, write, edit, remove } = await sceneOf(3);
  network.inFlight = async () => {
    for (const update of [await write("4"), await edit("1", "uno"), await remove("2")]) store.receive(update);
  };
  await store.open(null);
  expect(shown()).toEqual(["uno", "3", "4"]);
});

test("an own answer that overtakes the stream still ends up in order, once", async () => {
  const { store, one, shown, write } = await sceneOf(1);
  await store.open(null);
  const [theirs, mine] = [await write("2"), await write("3", one)];
  for (const update of [mine, theirs, mine]) store.receive(update);
  expect(shown()).toEqual(["1", "2", "3"]);
});

test("far from the end, another's post waits there, and an own one leads there", async () => {
  const { store, one, shown, write } = await sceneOf(70, 0);
  await store.open(null);
  store.receive(await write("71"));
  expect(shown()).toEqual(range(1, 30));
  store.receive(await write("72", one));
  await store.extend("newer");
  expect([store.state().goal, shown()]).toEqual([{ to: "end" }, range(43, 72)]);
});

test("after a gap it catches up with all that is shown, even if its first post is gone", async () => {
  const { store, ids, shown, write, edit, remove } = await sceneOf(70);
  await store.open(null);
  await store.extend("older");
  await remove("11");
  await edit("50", "cincuenta");
  await write("71");
  await store.refresh();
  expect(shown()).toEqual([...range(12, 49), "cincuenta", ...range(51, 71)]);
  expect(store.state()).toMatchObject({ firstUnreadId: ids[71], news: [{ id: ids[71] }], stretch: { older: true } });
});

test("a failed fetch keeps what is shown, and can be tried again", async () => {
  const { store, network, shown } = await sceneOf(40);
  await store.open(null);
  network.inFlight = () => Promise.reject(new RequestError([{ code: "offline" }]));
  await store.extend("older");
  expect([store.state().failure?.problem, shown()]).toEqual([{ code: "offline" }, range(11, 40)]);
  store.state().failure?.retry();
  await store.extend("newer");
  expect([store.state().failure, shown()]).toEqual([null, range(1, 40)]);
});
