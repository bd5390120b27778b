import { HOUR } from "../common/time.ts";
import { npc } from "../testkit/samples.ts";
import { testSecrets } from "./testkit/pairs.ts";

testSecrets({
  "what was prepared and whispered while a player was away": async ({ site, gm, one, two, sceneId }, pick) => {
    await gm.writes(sceneId, "Cae la noche");
    const scene = { name: "La cripta", recap: pick("Quirce robó", "Quirce mintió"), cast: [two.characterId] };
    const crypt = await gm.makes("create-scene", { scene });
    if (pick(true, false)) {
      await gm.makes("create-npc", { npc: npc({ name: "La espía", known: false }) });
      await gm.writes(crypt, "Huele a sal");
      await gm.writes(sceneId, "Te siguen", [two.characterId]);
      await gm.does("edit-character", { characterId: two.characterId, reason: "Una caída", changes: { xp: 5 } });
    }
    const item = { kind: "cypher", name: pick("Veneno", "Bálsamo"), level: 3, identified: false } as const;
    await gm.does("add-items", { characterId: one.characterId, items: [item] });
    site.now += 3 * HOUR;
    return {
      suspects: [crypt],
      reveal: () => gm.does("edit-scene", { sceneId: crypt, scene: { ...scene, cast: "everyone" } }),
    };
  },
});
