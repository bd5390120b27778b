import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { addPlayer, Member, openTable } from "../testkit/table.ts";
import { newPicture, showing } from "../testkit/writing.ts";
import { exportOf, importInto, type Json, pack, unpack } from "./testkit/files.ts";

/** A horde that has left, an encounter, a companion, a cover, a reply owed and a post that waits for it. */
async function prepared() {
  const table = await openTable();
  const { site, gm, one, sceneId } = table;
  const { characterId } = one;
  const rat = npc({ name: "Rata" });
  const foes = { groups: [{ npc: rat, count: 2, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [characterId], foes, opening: "ambush" });
  await gm.does("end-fight", { sceneId });
  await gm.does("save-encounter", { encounter: { name: "Más ratas", notes: "", foes } });
  await gm.does("set-companion", { npcId: await gm.makes("create-npc", { npc: npc() }), characterId });
  await gm.does("set-front", { premise: "Sal y óxido", coverId: await newPicture(gm) });
  const narrated = { sceneId, speaker: { kind: "narrator" } } as const;
  await gm.does("write-post", { ...narrated, document: prose("¿Qué haces?"), waitFor: [characterId] });
  await gm.does("save-post-ahead", { ...narrated, document: showing(await newPicture(gm)), when: "replied" });
  return { site, gm, file: await exportOf(gm) };
}

test("what a game had prepared and was waiting for goes on after an import", async () => {
  const { site, gm, file } = await prepared();
  const copy = new Member(gm.device, (await importInto(gm.device, file)).at(-1).gameId);
  const { members, scenes, encounters } = (await copy.game()).view;
  const uno = await addPlayer(site, copy, "Otro", { memberId: members[1]?.id ?? null });
  const { header, npcs } = (await uno.game()).view;
  expect(npcs).toMatchObject([{ companion: expect.any(Object) }]);
  expect(await verdict(uno.get(`/pictures/${header.front?.coverId}`))).toBe("200");

  const sceneId = scenes[0]?.id ?? "";
  await uno.does("pass-reply", { decisionId: await uno.owes("reply") });
  const { document } = (await ok(uno.get(`/scenes/${sceneId}/stretch`))).entries.at(-1);
  expect(await verdict(uno.get(`/pictures/${document.content[0].attrs.id}`))).toBe("200");
  expect(encounters).toMatchObject([{ name: "Más ratas" }]);
});

test.each<[string, (state: Json, ended: Json) => unknown]>([
  ["departed.0.health", (_, ended) => Object.assign(ended.departed[0], { health: "mucha" })],
  ["postsAhead", (state) => Object.assign(state.postsAhead[0], { sceneId: "nowhere" })],
  ["encounters.0.name", (state) => Object.assign(state.encounters[0], { name: 7 })],
])("a file with a damaged %s is refused", async (where, damage) => {
  const { gm, file } = await prepared();
  const records = unpack(file);
  damage(records.find(({ type }) => type === "game").state, records.find(({ entry }) => entry?.departed).entry);
  expect((await importInto(gm.device, pack(records))).at(-1)).toMatchObject({
    code: "export-damaged",
    params: { where },
  });
});
