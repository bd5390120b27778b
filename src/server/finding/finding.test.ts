import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { type Member, offerTask, openTable } from "../testkit/table.ts";
import { hits } from "./testkit/search.ts";

async function found(member: Member, q: string) {
  return (await hits(member, q)).found.map(({ id }) => id);
}

test("search matches the beginnings of all its words, whatever their case and accents, newest first", async () => {
  const { gm, one, sceneId } = await openTable();
  const older = await gm.writes(sceneId, "El CAPITÁN vigila el faro.");
  const newer = await gm.writes(sceneId, "Una capitana duerme.");
  expect(await found(one, " cápitan ")).toEqual([newer, older]);
  expect(await found(one, "FA, capit")).toEqual([older]);
  for (const q of ["pitan", "capitan sueña", "%", "c_pitan", ""]) expect(await found(one, q), q).toEqual([]);
  expect((await hits(one, "capitan vig")).found[0]?.snippet).toEqual([
    { text: "El ", matched: false },
    { text: "CAPITÁN", matched: true },
    { text: " ", matched: false },
    { text: "vigila", matched: true },
    { text: " el faro.", matched: false },
  ]);
  const words = Array.from({ length: 101 }, (_, number) => number);
  expect(await verdict(one.get(`/search?q=${words.join("+")}`))).toBe("400 too-many");
});

test("search follows edits and deletions, and pages past what is hidden", async () => {
  const { gm, one, sceneId } = await openTable();
  const entryId = await one.writes(sceneId, "Una gaviota");
  await one.does("edit-post", { entryId, document: prose("Un albatros") });
  expect([await found(one, "gaviota"), await found(one, "albatros")]).toEqual([[], [entryId]]);
  await one.does("delete-post", { entryId });
  expect(await found(gm, "albatros")).toEqual([]);

  const ids: string[] = [];
  for (let count = 0; count < 31; count += 1) {
    ids.unshift(await gm.writes(sceneId, "Ola"));
    await gm.writes(sceneId, "Ola", []);
  }
  const first = await hits(one, "ola");
  const second = await hits(one, "ola", first.next);
  expect([first.found.length, second.next]).toEqual([30, null]);
  expect([...first.found, ...second.found].map(({ id }) => id)).toEqual(ids);
});

test("a card is found only by the words that all its readers see", async () => {
  const table = await openTable();
  const { gm, one, sceneId } = table;
  await offerTask(table, { circumstances: [{ label: "Maldición", steps: 1, secret: true }] });
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion: { teaser: "Cruje", text: "Derrumbe" } });
  const counts = () =>
    Promise.all(["trepar", "cruje", "maldicion", "derrumbe"].map(async (q) => (await found(one, q)).length));
  expect(await counts()).toEqual([1, 1, 0, 0]);
  await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true });
  expect(await counts()).toEqual([1, 1, 0, 1]);
});

test("the roll log lists the rolls that I may see, by character", async () => {
  const table = await openTable();
  const { site, gm, one, two, sceneId } = table;
  site.dice.push(15, 3, 4);
  const climb = await one.makes("take-task", await offerTask(table));
  const open = await two.makes("roll-dice", { sceneId, characterId: two.characterId, dice: "1d6" });
  const secret = await two.makes("roll-dice", { sceneId, characterId: two.characterId, dice: "1d6", audience: [] });
  const log = async (member: Member, query = "") =>
    (await ok(member.get(`/rolls${query}`))).found.map(({ id }: { id: string }) => id);
  expect(await log(one)).toEqual([open, climb]);
  expect(await log(gm, `?characterId=${two.characterId}`)).toEqual([secret, open]);
});

test("notes are their author's alone, and a stale save overwrites nothing", async () => {
  const { gm, one } = await openTable();
  const save = (text: string, revision: number) => ok(one.device.post(`${one.path}/notes`, { text, revision }));
  expect(await save(" Sospecho\n", 0)).toEqual({ text: " Sospecho\n", revision: 1, saved: true });
  expect(await save("Otra cosa", 0)).toEqual({ text: " Sospecho\n", revision: 1, saved: false });
  expect(await ok(gm.get("/notes"))).toEqual({ text: "", revision: 0 });
});

test("a closed scene is read-only until it is reopened, and a busy one cannot be closed", async () => {
  const table = await openTable();
  const { gm, one, sceneId } = table;
  const entryId = await one.writes(sceneId, "Hola");
  const offer = await offerTask(table);
  expect(await verdict(gm.tries("set-scene-status", { sceneId, status: "closed" }))).toBe("409 scene-busy");
  await one.does("pass-task", offer);
  await gm.does("set-scene-status", { sceneId, status: "archived" });
  await gm.does("edit-scene", { sceneId, scene: { name: "La torre vieja" } });
  for (const attempt of [
    gm.tries("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Más") }),
    one.tries("roll-dice", { sceneId, dice: "1d6" }),
    one.tries("edit-post", { entryId, document: prose("Adiós") }),
    one.tries("delete-post", { entryId }),
  ]) {
    expect(await verdict(attempt)).toBe("409 scene-closed");
  }
  expect(await found(one, "hola")).toEqual([entryId]);
  await gm.does("set-scene-status", { sceneId, status: "open" });
  await one.does("delete-post", { entryId });
});
