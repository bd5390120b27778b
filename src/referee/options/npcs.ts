import type { Refusal } from "../../contract/common/refusals.ts";
import type { CombatantView } from "../../contract/fights/fight.ts";
import type { GameView, NpcView } from "../../contract/game/views.ts";
import { allAfter, hasCondition } from "../effects/running.ts";
import { combatantIn } from "../fights/combatants.ts";
import type { Participant } from "./action.ts";

// Which NPC may enter a fight, and which may act.

/** An NPC, with its part in a fight if it has one. */
export interface NpcPart extends Pick<NpcView, "name" | "kind" | "fallen"> {
  readonly effects: Participant["effects"];
  readonly companionOf?: string | null | undefined;
  readonly combatant: (Pick<CombatantView, "controllerId" | "status"> & { readonly sceneId: string }) | undefined;
}

/** One that has fled or surrendered may come back to its own fight. */
export function enterRefusal({ name, fallen, combatant, companionOf }: NpcPart, sceneId: string): Refusal | null {
  if (combatant && (combatant.sceneId !== sceneId || combatant.status === "fighting"))
    return { code: "already-fighting", params: { name } };
  // fight.companion: one enters only with its character.
  if (companionOf) return { code: "is-companion", params: { name } };
  return fallen ? { code: "npc-cannot-act", params: { name } } : null;
}

/** While a scene has a fight the GM acts there only with her combatants, and with objects such as a trap. */
export function npcActionRefusal(npc: NpcPart, sceneId: string, inFight: boolean): Refusal | null {
  const { name, kind, fallen, effects, combatant } = npc;
  const here = combatant ? combatant.sceneId === sceneId : !inFight || kind === "object";
  if (npc.companionOf) return { code: "is-companion", params: { name } };
  if (!here) return { code: "not-in-fight", params: { name } };
  const hers = !combatant || (combatant.controllerId === null && combatant.status === "fighting");
  const able = hers && !fallen && !hasCondition(effects, "stunned");
  return able ? null : { code: "npc-cannot-act", params: { name } };
}

// The same answers as lists, from what a page holds.

type Roster = Pick<GameView, "npcs" | "fights">;

function partOf({ fights }: Roster, npc: NpcView): NpcPart {
  const fight = fights.find((each) => combatantIn(each, npc.id));
  const combatant = combatantIn(fight, npc.id);
  return { ...npc, combatant: fight && combatant && { ...combatant, sceneId: fight.id } };
}

/** The NPCs that could enter this scene's fight, or come back to it. */
export function reservesFor(view: Roster, sceneId: string): NpcView[] {
  return view.npcs.filter((npc) => !enterRefusal(partOf(view, npc), sceneId));
}

/** An NPC acts in its next turn, or at once. */
export type Timing = "turn" | "now";

/** The NPCs that can act in a scene, those in its fight first. `arriving` join its fight before they act. */
export function actorsIn(
  view: Roster,
  sceneId: string,
  timing: Timing,
  arriving: readonly { readonly npcId: string }[] = [],
): NpcView[] {
  const inFight = view.fights.some(({ id }) => id === sceneId);
  const able = view.npcs.flatMap((npc) => {
    const part = partOf(view, npc);
    // damage.condition: a combatant's stun that has no turn left to cover ends as the next one begins.
    const effects = timing === "turn" && part.combatant ? allAfter(npc.effects, "npc-turn") : npc.effects;
    const arrives = arriving.some(({ npcId }) => npcId === npc.id) && !enterRefusal(part, sceneId);
    const combatant = arrives ? ({ sceneId, controllerId: null, status: "fighting" } as const) : part.combatant;
    const later = Number(arrives || !combatant);
    return npcActionRefusal({ ...part, effects, combatant }, sceneId, inFight) ? [] : [{ npc, later }];
  });
  return able.sort((a, b) => a.later - b.later).map(({ npc }) => npc);
}
