import type { Affliction, Condition } from "../../contract/effects/effect.ts";
import {
  afterNpcTurn,
  durationOf,
  hasCondition,
  losesAction,
  outlastsAction,
  outlastsFight,
} from "../../referee/effects/conditions.ts";
import type { ConditionKind } from "../../rules/index.ts";
import { close, decisionsOf } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { addCondition, change, conditionsOf, countCondition, endConditions } from "../ledger/apply.ts";
import type { Delta, HeldCondition } from "../ledger/delta.ts";
import { fightOf, find, placeNow } from "../state.ts";
import type { Turn } from "../turn.ts";

export function condition(
  turn: Turn,
  place: Place,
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
    place: placeNow(turn.state, place),
  };
}

/** damage.condition */
export function afflict(turn: Turn, place: Place, holderId: string, affliction: Affliction): Delta[] {
  const holder = find(turn.state.characters, holderId) ? "pc" : "npc";
  return impose(turn, holderId, condition(turn, place, affliction.kind, durationOf(affliction, holder)));
}

/** A stunned PC who still has an action loses that one. */
export function impose(turn: Turn, holderId: string, held: HeldCondition): Delta[] {
  const added = addCondition(turn, holderId, held);
  const stuns = held.kind === "stunned" && losesAction(conditionsOf(turn, holderId).filter(({ id }) => id === held.id));
  const [action] = stuns ? decisionsOf(turn.state, holderId, "action") : [];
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

function countDown(turn: Turn, characterId: string, counts: (held: HeldCondition) => boolean): Delta[] {
  const fighting = fightOf(turn.state, characterId) !== undefined;
  return conditionsOf(turn, characterId).flatMap((held) => {
    if (!held.actions || !counts(held)) return [];
    return outlastsAction(held, fighting)
      ? countCondition(turn, characterId, held.id, -1)
      : endConditions(turn, characterId, ({ id }) => id === held.id);
  });
}

/** An NPC turn begins. */
export function countTurn(turn: Turn, holderId: string): void {
  const held = conditionsOf(turn, holderId);
  if (held.every(({ turns }) => turns === null)) return;
  change(turn, holderId, { conditions: afterNpcTurn(held) });
}

/** A fight is over, and only what the GM must lift stays. */
export function endFightConditions(turn: Turn, holderId: string): void {
  endConditions(turn, holderId, (held) => !outlastsFight(held));
}
