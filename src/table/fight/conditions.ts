import type { Condition } from "../../contract/fight.ts";
import { hasCondition } from "../../contract/plan/foes.ts";
import type { Affliction } from "../../contract/sheet.ts";
import type { ConditionKind } from "../../rules/index.ts";
import { close, decisionsOf } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { addCondition, change, conditionsOf, countCondition, endConditions } from "../ledger/apply.ts";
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
    ...loseAction(turn, holderId),
  ];
}

export function isUnder(turn: Turn, holderId: string, kind: ConditionKind): boolean {
  return hasCondition(conditionsOf(turn, holderId), kind);
}

/** A PC has used an action. In a fight only those of that scene count, and only a lost one wears a stun down. */
export function countAction(turn: Turn, characterId: string, sceneId: string): Delta[] {
  const fight = fightOf(turn.state, characterId);
  return countDown(turn, characterId, ({ kind }) => !fight || (fight.id === sceneId && kind !== "stunned"));
}

export function loseAction(turn: Turn, characterId: string): Delta[] {
  return countDown(turn, characterId, () => true);
}

/** After its last action a condition stays only in a fight, for the NPC turn that it has still to cover. */
function countDown(turn: Turn, characterId: string, counts: (held: HeldCondition) => boolean): Delta[] {
  const fighting = fightOf(turn.state, characterId) !== undefined;
  return conditionsOf(turn, characterId).flatMap((held) => {
    if (!held.actions || !counts(held)) return [];
    return held.actions > 1 || (fighting && held.turns !== null)
      ? countCondition(turn, characterId, held.id, -1)
      : endConditions(turn, characterId, ({ id }) => id === held.id);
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
