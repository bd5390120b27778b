import type { NpcAction } from "../../../../contract/fights/fight.ts";
import { same } from "../../../../referee/text/same.ts";
import type { Plan } from "./plan.ts";

// The table takes one action for each NPC. The composer shows and changes alike ones together.

/** One thing that some NPCs do. An attack's `characterIds` are all those at whom any of them aims. */
export interface Deed {
  readonly action: NpcAction;
  readonly npcIds: readonly string[];
}

function isPartOf({ action, npcIds }: Deed, other: NpcAction): boolean {
  const bare = (each: NpcAction): object => ({ ...each, npcId: "", characterIds: [] });
  return npcIds.includes(other.npcId) && same(bare(action), bare(other));
}

export function actionsOf(deed: Deed, actions: readonly NpcAction[]): NpcAction[] {
  return actions.filter((action) => isPartOf(deed, action));
}

export function targetsOf(actions: readonly NpcAction[]): string[] {
  return actions.flatMap((action) => (action.kind === "attack" ? action.characterIds : []));
}

/** What these NPCs do, in the order of the turn. */
export function deedsOf(actions: readonly NpcAction[], npcIds: readonly string[]): Deed[] {
  return actions.flatMap((action) => {
    const alike = actionsOf({ action, npcIds }, actions);
    if (alike[0] !== action) return [];
    const whole = action.kind === "attack" ? { ...action, characterIds: [...new Set(targetsOf(alike))] } : action;
    return { action: whole, npcIds: alike.map(({ npcId }) => npcId) };
  });
}

/** An action for each NPC. Several take their targets in turn, unless theirs is an area attack. */
export function dealOut({ action, npcIds }: Deed): NpcAction[] {
  return npcIds.map((npcId, index) => {
    if (action.kind === "clash")
      return { ...action, npcId, winnerId: action.winnerId === action.npcId ? npcId : action.winnerId };
    if (action.kind !== "attack" || action.area || npcIds.length === 1) return { ...action, npcId };
    const at = index % action.characterIds.length;
    return { ...action, npcId, characterIds: action.characterIds.slice(at, at + 1) };
  });
}

function replacing(plan: Plan, goes: (action: NpcAction) => boolean, coming: readonly NpcAction[]): Plan {
  const at = plan.actions.findIndex(goes);
  const rest = plan.actions.filter((action) => !goes(action));
  return { ...plan, actions: rest.toSpliced(at < 0 ? rest.length : at, 0, ...coming) };
}

/** With null, it is no longer done. */
export function withDeedChanged(plan: Plan, deed: Deed, action: NpcAction | null): Plan {
  return replacing(plan, (each) => isPartOf(deed, each), action ? dealOut({ ...deed, action }) : []);
}

/** A move takes the place of their last, and comes first. Anything else takes that of all but a move, unless it is `besides`. */
export function withDeed(plan: Plan, deed: Deed, besides = false): Plan {
  const theirs = ({ npcId }: NpcAction): boolean => deed.npcIds.includes(npcId);
  if (deed.action.kind !== "move")
    return replacing(plan, (each) => !besides && theirs(each) && each.kind !== "move", dealOut(deed));
  const rest = plan.actions.filter((each) => !(theirs(each) && each.kind === "move"));
  return { ...plan, actions: [...dealOut(deed), ...rest] };
}
