import { npc } from "../testkit/samples.ts";
import type { Member, Table } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

/** A player's companion bites a foe and is bitten back. Answers with the card of its attack. */
async function scrap({ site, gm, sceneId }: Table, player: Member, npcId: string, foeId: string) {
  const { characterId } = player;
  await gm.does("set-companion", { npcId, characterId });
  const foes = { existing: [{ npcId: foeId, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [characterId], foes });
  site.dice.push(16);
  await player.does("roll-initiative", { decisionId: await player.owes("initiative"), commitment: {} });
  site.dice.push(16);
  const entryId = await player.makes("companion-act", { sceneId, npcId, deed: { kind: "attack", targetId: foeId } });
  await gm.does("npc-act", { sceneId, actions: [{ kind: "attack", npcId: foeId, characterIds: [npcId] }] });
  site.dice.push(16);
  await player.does("companion-defend", { decisionId: await player.owes("companion-defence") });
  return entryId;
}

testSecrets({
  "the figures of a foe that a companion fights": async (table, pick) => {
    const { gm, one } = table;
    const foe = npc({ level: pick(3, 5), damage: pick(3, 5), armor: pick(0, 1), health: 20, maxHealth: pick(20, 25) });
    const npcId = await gm.makes("create-npc", { npc: foe });
    const entryId = await scrap(table, one, await gm.makes("create-npc", { npc: npc({ level: 3 }) }), npcId);
    await gm.does("rerate-task", { entryId, difficulty: 7, circumstances: [], reason: "Era más ágil" });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { levelRevealed: true } }) };
  },

  "the health and orders of another player's companion": async (table, pick) => {
    const { gm, two } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ health: pick(5, 9), maxHealth: 9 }) });
    await scrap(table, two, npcId, await gm.makes("create-npc", { npc: npc() }));
    await two.does("order-companion", { npcId, orders: { defend: pick(true, false), fallback: "pass" } });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { healthRevealed: true } }) };
  },
});
