import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";

export const BLANK_NPC = plainNpc("", 1);

export function detailsOf(npc: NpcView): NpcDetails {
  const { kind, name, description, level, otherLevels, health, hint, complex, tools, secrets } = npc;
  const figures = level === null || health === null ? {} : { level, health: health.now, maxHealth: health.max };
  return { ...BLANK_NPC, kind, name, description, otherLevels, hint, complex, tools, ...figures, ...secrets };
}

/** Its wounds, and what the players know of it, stay in its game. */
export function creatureEntry(npc: NpcView): LibraryEntry {
  const details = detailsOf(npc);
  const unknown = { known: false, levelRevealed: false, healthRevealed: false };
  return { kind: "creature", details: { ...details, ...unknown, health: details.maxHealth } };
}
