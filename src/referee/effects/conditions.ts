import type { Affliction, Condition } from "../../contract/effects/effect.ts";
import { type Bearing, conditionModifiers, type Modifier } from "../../rules/index.ts";

// damage.condition: what lasts a round covers the next NPC turn and the defences against it; on a PC, one action as well.

type Duration = Pick<Condition, "turns" | "actions">;

export function durationOf({ kind, rounds }: Affliction, holder: "pc" | "npc"): Duration {
  if (holder === "npc") return { turns: rounds, actions: null };
  return { turns: rounds !== null && kind === "stunned" ? 0 : rounds, actions: rounds };
}

/** Those that are left as an NPC turn begins, each with a turn less to cover. */
export function afterNpcTurn<Held extends Duration>(conditions: readonly Held[]): Held[] {
  return conditions
    .filter(({ turns, actions }) => turns !== 0 || actions)
    .map((each) => (each.turns ? { ...each, turns: each.turns - 1 } : each));
}

/** After its last action a condition stays only in a fight, for the NPC turn that it has still to cover. */
export function outlastsAction({ turns, actions }: Duration, fighting: boolean): boolean {
  return actions !== 1 || (fighting && turns !== null);
}

/** Only what the GM must lift stays when a fight is over. */
export function outlastsFight({ kind, turns }: Condition): boolean {
  return turns === null && (kind === "dazed" || kind === "stunned");
}

export function losesAction(conditions: readonly Condition[]): boolean {
  return conditions.some(({ kind, actions }) => kind === "stunned" && actions !== 0);
}

export function hasCondition(conditions: readonly Condition[], kind: Condition["kind"]): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

/** A condition that has covered its actions may still have an NPC turn's defences to cover. */
export function modifiersFrom(conditions: readonly Condition[], bearing: Bearing): Modifier[] {
  const kinds = conditions.filter(({ actions }) => bearing !== "action" || actions !== 0).map(({ kind }) => kind);
  return conditionModifiers(kinds, bearing);
}
