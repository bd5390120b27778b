import type { Condition } from "../../contract/fight.ts";
import type { Affliction } from "../../contract/sheet.ts";
import type { ConditionKind } from "../../rules/index.ts";
import { close, decisionsOf } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { addCondition, change, conditionsOf, endConditions } from "../ledger/apply.ts";
import type { Delta, HeldCondition } from "../ledger/delta.ts";
import { fightOf, find } from "../state.ts";
import type { Turn } from "../turn.ts";

// What lasts a round covers the next NPC turn and the defences against it; on a PC, one action as well.

export function condition(
  turn: Turn,
  { sceneId, audience }: Place,
  kind: ConditionKind,
  details: Partial<Condition> = {},
): HeldCondition {
  return {
    id: turn.world.newId(),
    kind,
    turns: null,
    actions: null,
    note: "",
    helper: null,
    ...details,
    place: { sceneId, audience },
  };
}

/** damage.condition. A stunned PC who still has an action loses that one. */
export function afflict(turn: Turn, place: Place, holderId: string, { kind, rounds }: Affliction): Delta[] {
  if (!find(turn.state.characters, holderId))
    return addCondition(turn, holderId, condition(turn, place, kind, { turns: rounds }));
  const turns = rounds !== null && kind === "stunned" ? 0 : rounds;
  const added = addCondition(turn, holderId, condition(turn, place, kind, { turns, actions: rounds }));
  const [action] = kind === "stunned" ? decisionsOf(turn.state, holderId, "action") : [];
  if (!action) return added;
  close(turn, action);
  return [
    ...added,
    ...turn.did({ kind: "action-spent", characterId: holderId, windowId: action.entryId }),
    ...countAction(turn, holderId),
  ];
}

export function isStunned(turn: Turn, holderId: string): boolean {
  return conditionsOf(turn, holderId).some(({ kind, actions }) => kind === "stunned" && actions !== 0);
}

/** A PC has used, or lost, an action. Outside a fight no NPC turn is left to cover. */
export function countAction(turn: Turn, characterId: string): Delta[] {
  const fighting = fightOf(turn.state, characterId) !== undefined;
  return conditionsOf(turn, characterId).flatMap((held) => {
    if (!held.actions) return [];
    const ended = endConditions(turn, characterId, ({ id }) => id === held.id);
    return held.actions > 1 || fighting
      ? [...ended, ...addCondition(turn, characterId, { ...held, actions: held.actions - 1 })]
      : ended;
  });
}

/** An NPC turn begins. */
export function countTurn(turn: Turn, holderId: string): void {
  const held = conditionsOf(turn, holderId);
  if (held.every(({ turns }) => turns === null)) return;
  const conditions = held
    .filter(({ turns, actions }) => turns !== 0 || actions)
    .map((each) => (each.turns ? { ...each, turns: each.turns - 1 } : each));
  change(turn, holderId, { conditions });
}

/** A fight is over, and only what the GM must lift stays. */
export function endFightConditions(turn: Turn, holderId: string): void {
  endConditions(turn, holderId, ({ kind, turns }) => turns !== null || (kind !== "dazed" && kind !== "stunned"));
}
