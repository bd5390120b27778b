import { expect, test } from "vitest";
import { npc } from "../testkit/samples.ts";
import { openTable } from "../testkit/table.ts";

test("a correction plays again an older card whose die was kept after the action that it corrects", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const { characterId } = one;
  const npcId = await gm.makes("create-npc", { npc: npc() });
  const actions = [{ kind: "attack" as const, npcId, characterIds: [characterId], blow: { damage: 6 } }];
  await gm.does("npc-act", { sceneId, actions });
  site.dice.push(2);
  await one.does("defend", { decisionId: await one.owes("defence"), commitment: {} });
  const entryId = await gm.makes("harm", {
    sceneId,
    characterIds: [characterId],
    label: "Caída",
    harm: { damage: 14 },
  });
  await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
  expect(await one.sheet()).toMatchObject({ pools: { might: 0, speed: 6 }, track: "impaired" });

  await gm.does("void-action", { entryId, reason: "No cayó" });
  expect(await one.sheet()).toMatchObject({ pools: { might: 9, speed: 11 }, track: "hale" });
});

test("so does the void of an attack, whose only blow is on the card of the hit that met it", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const npcId = await gm.makes("create-npc", { npc: npc() });
  const claw = (damage: number) => ({
    kind: "attack" as const,
    npcId,
    characterIds: [one.characterId],
    blow: { damage },
  });
  await gm.does("npc-act", { sceneId, actions: [claw(6)] });
  site.dice.push(2);
  await one.does("defend", { decisionId: await one.owes("defence"), commitment: {} });
  const { update } = await gm.does("npc-act", { sceneId, actions: [{ ...claw(14), surprise: "hits" }] });
  await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });

  const entryId = update.added.find(({ kind }) => kind === "strike").id;
  await gm.does("void-action", { entryId, reason: "No estaba allí" });
  expect(await one.sheet()).toMatchObject({ pools: { might: 9, speed: 11 }, track: "hale" });
});
