import { expect, test } from "vitest";
import { Chance } from "../../../tools/simulation/model/chance.ts";
import { MINUTE } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { type Member, offerTask, openTable } from "../testkit/table.ts";

async function unreadOf(member: Member, sceneId: string) {
  return [(await ok(member.get("/unread"))).unread[sceneId] ?? 0, (await member.page(sceneId)).firstUnreadId];
}

async function readAll(sceneId: string, ...members: Member[]) {
  for (const member of members)
    await ok(member.marksRead(sceneId, (await member.page(sceneId, "?latest=true")).entries.at(-1)?.id ?? ""));
}

test("after any runs are marked, exactly the others' entries that were in none are unread", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const chance = new Chance(7);
  const [shown, unread] = [[] as string[], new Set<string>()];
  for (let step = 0; step < 60; step++) {
    if (chance.maybe(0.3)) await two.writes(sceneId, "Oculto", []);
    if (step < 20 || chance.maybe(0.4)) {
      const author = chance.pick([gm, gm, one]);
      const id = await author.writes(sceneId, "Hola", chance.maybe(0.3) ? [one.characterId] : "everyone");
      shown.push(id);
      if (author === gm) unread.add(id);
      continue;
    }
    const from = chance.between(0, shown.length - 1);
    const run = shown.slice(from, from + chance.between(1, 3));
    for (const id of run) unread.delete(id);
    expect(await ok(one.marksRead(sceneId, run.at(-1) ?? "", run[0]))).toEqual({ unread: unread.size });
    expect(await unreadOf(one, sceneId)).toEqual([unread.size, [...unread][0] ?? null]);
  }
  expect(await verdict(one.marksRead(sceneId, shown[0] ?? "", shown[1]))).toBe("400 invalid-input");
  await readAll(sceneId, one);
  expect(await unreadOf(one, sceneId)).toEqual([0, null]);
});

test("a whisper that was skipped is still among the alerts", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const entryId = await gm.writes(sceneId, "Psst", [one.characterId]);
  const later = await gm.writes(sceneId, "Después");
  site.now += 2 * MINUTE;
  await ok(one.marksRead(sceneId, later, later));
  expect((await ok(one.device.get("/api/alerts"))).alerts).toMatchObject([{ entryId }]);
  await ok(one.marksRead(sceneId, entryId, entryId));
  expect((await ok(one.device.get("/api/alerts"))).alerts).toEqual([]);
});

test("an accepted intrusion is new again, also to whoever accepted it without seeing its text", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const intrusion = { teaser: "Cruje", text: "Derrumbe" };
  const id = await gm.makes("intrude", { sceneId, characterId: one.characterId, intrusion });
  await readAll(sceneId, gm, one, two);
  const { update } = await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true });
  expect(update.renewed).toEqual([id]);
  for (const member of [gm, one, two]) expect(await unreadOf(member, sceneId)).toEqual([1, id]);
  expect(await ok(two.marksRead(sceneId, id, id))).toEqual({ unread: 0 });
});

test("an unsealed result is new to the players, once, and not to the GM", async () => {
  const table = await openTable();
  const { site, gm, one, two, sceneId } = table;
  site.dice.push(12);
  const entryId = await one.makes("take-task", await offerTask(table, { sealed: true }));
  await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
  await readAll(sceneId, gm, one);
  await gm.does("unseal-task", { entryId });
  expect([await unreadOf(gm, sceneId), await unreadOf(one, sceneId)]).toEqual([
    [0, null],
    [1, entryId],
  ]);
  // The offer and the roll, neither of which Dos had seen.
  expect((await two.game()).unread[sceneId]).toBe(2);
});
