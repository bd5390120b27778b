import type { Foe } from "../../../contract/fights/fight.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import { distanceTo, fightOf } from "../../../referee/fights/combatants.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import type { Distance } from "../../../rules/index.ts";
import { knownNpcs } from "../forms/acting.tsx";

/** An NPC in a character's fight, as it stands to them. */
export interface Facing {
  readonly npc: NpcView;
  readonly distance: Distance;
  readonly status: Foe["status"] | "fallen";
}

export function foesFacing({ view, sceneId, character }: Roller): Facing[] {
  const known = knownNpcs(view.npcs);
  return (fightOf(view, sceneId, character.id)?.foes ?? []).flatMap((foe) =>
    known
      .filter(({ id }) => id === foe.npcId)
      .map((npc) => ({ npc, distance: distanceTo(foe, character.id), status: npc.fallen ? "fallen" : foe.status })),
  );
}
