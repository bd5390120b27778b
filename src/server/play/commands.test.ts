import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { offerTask, openTable, startGame } from "../testkit/table.ts";

test("repeats, at once or after a restart, draw one die and charge once", async () => {
  const table = await openTable();
  const { site, one, sceneId } = table;
  const take = { ...(await offerTask(table)), commitment: { effort: 1 } };
  site.dice.push(12, 3);
  const answers = await Promise.all([1, 2, 3, 4].map(() => one.does("take-task", take, "tap")));
  await site.restart();
  const late = await one.does("take-task", take, "tap");

  expect(new Set([...answers, late].map(({ id }) => id)).size).toBe(1);
  expect(answers.filter(({ update }) => update.added)).toHaveLength(1);
  expect(late.update.changed).toContainEqual(expect.objectContaining({ kind: "task", dice: [12] }));
  expect(site.dice).toEqual([3]);
  expect((await one.sheet())?.pools.might).toBe(13);
  expect((await one.page(sceneId)).entries.map(({ kind }) => kind)).toEqual(["offer", "task"]);
});

test("two answers to one decision resolve it once", async () => {
  const table = await openTable();
  const take = await offerTask(table);
  table.site.dice.push(12, 3);
  const verdicts = await Promise.all([1, 2].map(() => verdict(table.one.tries("take-task", take))));
  expect(verdicts.sort()).toEqual(["200", "409 decision-closed"]);
  expect(table.site.dice).toEqual([3]);
});

test("a repeat shows the entry as it now stands, and only while it may be seen", async () => {
  const { gm, one, sceneId } = await openTable();
  const post = { sceneId, speaker: { kind: "member" }, document: prose("Hloa") } as const;
  const { id } = await one.does("write-post", post, "k");
  await one.does("edit-post", { entryId: id ?? "", document: prose("Hola") });
  expect(await one.does("write-post", post, "k")).toMatchObject({
    id,
    update: { changed: [{ document: prose("Hola") }] },
  });
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre", hidden: true } });
  expect(await one.does("write-post", post, "k")).toEqual({ id, update: {} });
});

test("a key belongs to one request of one account, and a refusal does not use it", async () => {
  const { site, one, two, sceneId } = await openTable();
  site.dice.push(1, 2);
  const roll = (dice: string) => ({ sceneId, dice });
  expect(await verdict(one.tries("roll-dice", roll("muchos"), "k"))).toBe("400 invalid-dice");
  expect(await verdict(one.tries("roll-dice", roll("1d6"), "k"))).toBe("200");
  expect(await verdict(one.tries("roll-dice", roll("1d8"), "k"))).toBe("409 key-reused");
  expect(await verdict((await startGame(one.device)).tries("roll-dice", roll("1d6"), "k"))).toBe("409 key-reused");
  expect(await verdict(two.tries("roll-dice", roll("1d6"), "k"))).toBe("200");
  expect((await one.page(sceneId)).entries).toMatchObject([{ total: 1 }, { total: 2 }]);
});

test("a repeated request starts one game", async () => {
  const { one } = await openTable();
  const create = () => ok(one.device.post("/api/games", { settings: { name: "Otra" } }, { "idempotency-key": "k" }));
  const [first, second] = await Promise.all([create(), create()]);
  expect(second).toEqual(first);
  expect((await ok(one.device.get("/api/home"))).games).toHaveLength(2);
});

test("a preview says what a correction would do, and changes nothing", async () => {
  const table = await openTable();
  const { site, gm, one, sceneId } = table;
  site.dice.push(12);
  const entryId = await one.makes("take-task", { ...(await offerTask(table)), commitment: { effort: 1 } });
  const before = [await gm.game(), await gm.page(sceneId)];
  const { card } = await ok(gm.device.post(`${gm.path}/previews/void-action`, { entryId, reason: "Un error" }));
  expect(card.shifts).toEqual([
    { characterId: one.characterId, what: "might", amount: 2, missed: 0, from: 13, to: 15 },
  ]);
  expect([await gm.game(), await gm.page(sceneId)]).toEqual(before);
});
