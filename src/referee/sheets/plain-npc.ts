import type { NpcDetails } from "../../contract/creatures/npc.ts";
import { npcDefaults } from "../../rules/index.ts";

/** fight.npc: an NPC with nothing but what its level gives it, and of which the players know nothing. */
export function plainNpc(name: string, level: number): NpcDetails {
  const { health, damage, armor } = npcDefaults(level);
  const hidden = { known: false, levelRevealed: false, healthRevealed: false, hint: null, notes: "", armed: null };
  return {
    kind: "creature",
    name,
    description: "",
    level,
    otherLevels: [],
    health,
    maxHealth: health,
    damage,
    armor,
    determined: false,
    complex: false,
    tools: "",
    ...hidden,
  };
}
