import { npc } from "../testkit/samples.ts";
import { testSecrets } from "./testkit/pairs.ts";

testSecrets(
  {
    "whispers, a scene for some, a sheet and an NPC's notes": async ({ gm, two, sceneId }, pick) => {
      const { characterId } = two;
      const name = pick("La cripta", "El pozo");
      const aside = await gm.makes("create-scene", { scene: { name, cast: [characterId] } });
      const suspects = [
        aside,
        await two.writes(aside, pick("La llave", "El mapa")),
        await gm.writes(sceneId, pick("Miente", "Huye"), [characterId]),
        await gm.makes("create-npc", { npc: npc({ notes: pick("Traiciona", "Ayuda") }) }),
        await gm.makes("edit-character", { characterId, changes: { xp: pick(2, 3) }, reason: "Ajuste" }),
      ];
      return { suspects, reveal: () => gm.does("edit-scene", { sceneId: aside, scene: { name } }) };
    },
  },
  "reader",
);
