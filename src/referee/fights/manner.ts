import type { Blow, CreatureAttack } from "../../contract/creatures/attack.ts";

/** How an NPC attacks, whatever that is called and whoever it is aimed at. */
export type Manner = Omit<CreatureAttack, "name">;

export const PLAIN_BLOW: Blow = { stat: "speed", damage: null, kind: "might", trackSteps: 0, inflicts: null };

/** fight.npc: one blow of the NPC's own damage, to be dodged. */
export const PLAIN_MANNER: Manner = { area: false, minimum: 0, ranged: false, blow: PLAIN_BLOW, second: null };

export function mannerOf({ area, minimum, ranged, blow, second }: Manner): Manner {
  return { area, minimum, ranged, blow, second };
}
