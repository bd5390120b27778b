import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcView } from "../../contract/game/views.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import type { Action } from "../../contract/world/action.ts";
import { jump, MOVE, push, STANDARD_ACTIONS, type Stat } from "../../rules/index.ts";
import { fightOf } from "../fights/combatants.ts";
import type { Roller } from "./roll.ts";
import { findNamed } from "./skills.ts";
import { type Doing, isMoveTask, surroundingsOf } from "./surroundings.ts";
import { plainTerms, termsAgainst } from "./terms.ts";

/** A task that a player sets out on without the GM's offer. */
export interface OwnTask {
  readonly title: string;
  /** An action has its own. */
  readonly stat: Stat;
  readonly action: Action | null;
  readonly npcId: string | null;
}

export function statOf(action: Action): Stat {
  if (action.kind === "move") return "speed";
  if (action.kind === "push" || action.kind === "resist" || (action.kind === "disable" && action.wreck)) return "might";
  return STANDARD_ACTIONS[action.kind].stat;
}

/** The difficulty that an action has by itself, or null if it is its target's or the GM's to say. */
export function difficultyOf(action: Action): number | null {
  if (action.kind === "jump") return jump(action.metres, action.style).difficulty;
  if (action.kind === "push") return push(action.metres).difficulty;
  return action.kind === "move" ? MOVE.longDifficulty : null;
}

/** Its terms as the player knows them; `needs-rating` if it has to be proposed to the GM instead. */
export function ownTerms(roller: Roller, { title, action, npcId, ...task }: OwnTask): TermsView | Refusal {
  const { view, character, sceneId } = roller;
  const stat = action ? statOf(action) : task.stat;
  const at = (difficulty: number | null): TermsView => ({
    ...plainTerms(title, stat, difficulty),
    action,
    retry: "effort",
  });
  const own = action && difficultyOf(action);
  if (own !== null) return at(own);
  if (action?.kind === "ride" && !action.tricky && !fightOf(view, sceneId, character.id)) return at(0);

  if (action && "itemId" in action && action.itemId !== null) {
    const item = character.items?.find(({ id }) => id === action.itemId);
    if (!item) return { code: "not-found", field: "action.itemId" };
    if (item.identified && action.kind === "identify") return { code: "already-understood", field: "action.itemId" };
    return at(item.identified ? 0 : null);
  }

  if (npcId === null) return { code: "needs-rating", field: "npcId" };
  const npc = view.npcs.find(({ id, secrets }) => id === npcId && secrets?.known !== false);
  if (!npc) return { code: "not-found", field: "npcId" };
  const against = { ...termsAgainst(npc, null, title, stat), action, retry: "effort" } as const;
  return (
    deviceRefusal(roller, npc, action) ??
    (isSecondNature(roller, npc, action) ? { ...at(0), npc: against.npc } : against)
  );
}

/** gravity.push is the only way to move without gravity, and is no way to move with it. Adrift there is none at all. */
export function movementRefusal(roller: Roller, kind: Doing): Refusal | null {
  const weightless = surroundingsOf(roller).gravity === "zero";
  if (!weightless) return kind === "push" ? { code: "not-weightless" } : null;
  if (roller.character.drift && (kind === "push" || isMoveTask(kind))) return { code: "no-surface" };
  return kind === "move" || kind === "jump" ? { code: "must-push" } : null;
}

/** action.operate */
function isSecondNature({ character }: Roller, npc: NpcView, action: Action | null): boolean {
  return action?.kind === "operate" && npc.understoodBy.includes(character.id) && !npc.complex;
}

/** action.identify, action.disable */
function deviceRefusal({ character }: Roller, npc: NpcView, action: Action | null): Refusal | null {
  if (action?.kind === "identify" && npc.understoodBy.includes(character.id))
    return { code: "already-understood", field: "npcId" };
  if (action?.kind !== "disable" || action.wreck || npc.tools === "") return null;
  return findNamed(character.sheet.gear, npc.tools)?.quantity
    ? null
    : { code: "needs-tools", field: "npcId", params: { name: npc.tools } };
}
