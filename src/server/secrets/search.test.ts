import { ok } from "../testkit/client.ts";
import { writePage } from "../testkit/codex.ts";
import { npc, prose } from "../testkit/samples.ts";
import { testSecrets } from "./testkit/pairs.ts";

// The witness searches for every word that a story's texts hold. In each, those words also stand where the player can read them.

testSecrets({
  "the words of a hidden part, and how many hidden pages match": async ({ gm, two }, pick) => {
    const { pageId } = await writePage(gm, "Faro", "everyone", prose("Huele a sal"));
    const document = prose(pick("Sal, sal y branquias", "Escamas"));
    const partId = await gm.makes("add-part", { pageId, document, readers: [two.characterId] });
    for (let left = pick(11, 0); left > 0; left -= 1) await writePage(gm, "Antro de sal");
    return { reveal: () => gm.does("set-part-readers", { pageId, partId, readers: "everyone" }) };
  },

  "an NPC's notes, an unknown NPC, an item's truth and another's things": async ({ gm, one, two, sceneId }, pick) => {
    const word = pick("Corona", "Veneno");
    await gm.does("create-npc", { npc: npc({ name: "Zoila", description: "Corona", notes: word, known: true }) });
    const npcId = await gm.makes("create-npc", { npc: npc({ name: word, description: word, known: false }) });
    const item = { kind: "cypher", name: word, text: word, level: 2, appearance: "Vial", identified: false } as const;
    for (const toId of [one.characterId, null]) await gm.does("give-goods", { sceneId, toId, items: [item] });
    const own = { ...item, name: "Tubo", identified: true };
    await gm.does("give-goods", { sceneId, toId: two.characterId, items: [own] });
    for (const { device, path } of [gm, two]) await ok(device.post(`${path}/notes`, { text: word, revision: 0 }));
    return { reveal: () => gm.does("edit-npc", { npcId, changes: { known: true } }) };
  },
});
