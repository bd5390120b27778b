import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";

async function desk() {
  const table = await openTable();
  const { one } = table;
  const save = (name: string, key: string, draft: string | null, more = {}) =>
    one.device.post(`${one.path}/drafts`, { name, key, replaces: [], draft, ...more });
  return { ...table, save };
}

test("a member's drafts are listed together, and to nobody else", async () => {
  const { gm, one, two, sceneId, save } = await desk();
  const draft = { speaker: { kind: "member" }, audience: [], document: prose("Uno"), note: "" };
  await ok(one.device.post(`${one.path}/scenes/${sceneId}/draft`, { key: "a", replaces: [], draft }));
  await ok(save("sheet.new", "b", "{}"));
  const { drafts } = await ok(one.get("/drafts"));
  expect(drafts).toHaveLength(2);
  expect(drafts).toContainEqual({ name: `post.${sceneId}`, key: "a", draft, taken: ["a"] });
  expect(drafts).toContainEqual({ name: "sheet.new", key: "b", draft: "{}", taken: ["b"] });
  for (const other of [gm, two]) expect(await ok(other.get("/drafts"))).toEqual({ drafts: [] });
  expect(await verdict(save(`post.${sceneId}`, "c", "{}"))).toMatch(/^400/);
});

test("offering a task empties its draft, so that no other device finds it", async () => {
  const { gm, one, sceneId } = await desk();
  const name = `offer.${sceneId}`;
  await ok(gm.device.post(`${gm.path}/drafts`, { name, key: "an-offer", replaces: [], draft: "{}" }));
  const offer = { sceneId, title: "Trepar", characterIds: [one.characterId], rating: { stat: "might", difficulty: 2 } };
  await ok(gm.device.post(`${gm.path}/commands/offer-task`, offer, { "idempotency-key": "an-offer" }));
  expect(await ok(gm.get("/drafts"))).toMatchObject({ drafts: [{ name, draft: null }] });
});

test("what continues an emptied draft does not bring it back", async () => {
  const { save } = await desk();
  await ok(save("words", "a", "Subo"));
  await ok(save("words", "b", null, { replaces: ["a"] }));
  expect(await ok(save("words", "c", "Subo ya", { replaces: ["a"], continues: true }))).toEqual({
    key: "b",
    draft: null,
  });
  expect(await ok(save("words", "d", "Bajo"))).toEqual({ key: "d", draft: "Bajo" });
});

test("forms are bounded in number and in size, and an emptied one makes room", async () => {
  const { save } = await desk();
  for (let index = 0; index < 5; index++) await ok(save(`big${index}`, `b${index}`, "x".repeat(1_000_000)));
  expect(await verdict(save("big5", "b5", "x".repeat(1_000_000)))).toBe("409 drafts-full");
  for (let index = 5; index < LIMITS.formDrafts; index++) await ok(save(`form${index}`, `k${index}`, "x"));
  expect(await verdict(save("more", "m", "x"))).toBe("409 drafts-full");
  await ok(save("form7", "gone", null, { replaces: ["k7"] }));
  await ok(save("more", "m", "x"));
});

test("an edit of a post or a sheet that has changed since it was seen is refused", async () => {
  const { one, sceneId } = await desk();
  const { characterId } = one;
  const entryId =
    (await one.does("write-post", { sceneId, speaker: { kind: "member" }, document: prose("Uno") })).id ?? "";
  const edit = (text: string) => one.tries("edit-post", { entryId, document: prose(text), editedAt: null });
  await ok(edit("Dos"));
  expect(await verdict(edit("Tres"))).toBe("409 changed-meanwhile");

  const rope = { name: "Cuerda", quantity: 1, note: "" };
  await one.does("edit-character", { characterId, changes: { gear: [rope] } });
  const change = (gear: (typeof rope)[]) =>
    one.tries("edit-character", { characterId, changes: { gear: [] }, seen: { gear } });
  expect(await verdict(change([]))).toBe("409 changed-meanwhile");
  await ok(change([rope]));
});
