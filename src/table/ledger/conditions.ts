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
import type { Place } from "../model/cards.ts";
import { fightOf } from "../model/combatants.ts";
import { close, decisionsOf } from "../model/decisions.ts";
import type { Delta, HeldCondition } from "../model/deltas.ts";
import { find, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { addCondition, change, conditionsOf, countCondition, endConditions } from "./apply.ts";

export function condition(
  tx: Transaction,
  place: Place,
  kind: ConditionKind,
  details: Partial<Condition> = {},
): HeldCondition {
  return {
    id: tx.world.newId(),
    kind,
    turns: null,
    actions: null,
    note: "",
    helper: null,
    ...details,
    place: placeNow(tx.state, place),
  };
}

/** damage.condition */
export function afflict(tx: Transaction, place: Place, holderId: string, affliction: Affliction): Delta[] {
  const holder = find(tx.state.characters, holderId) ? "pc" : "npc";
  return impose(tx, holderId, condition(tx, place, affliction.kind, durationOf(affliction, holder)));
}

/** A stunned PC who still has an action loses that one. */
export function impose(tx: Transaction, holderId: string, held: HeldCondition): Delta[] {
  const added = addCondition(tx, holderId, held);
  const stuns = held.kind === "stunned" && losesAction(conditionsOf(tx, holderId).filter(({ id }) => id === held.id));
  const [action] = stuns ? decisionsOf(tx.state, holderId, "action") : [];
  if (!action) return added;
  close(tx, action);
  return [
    ...added,
    ...tx.did({ kind: "action-spent", characterId: holderId, windowId: action.entryId }),
    ...loseAction(tx, holderId),
  ];
}

export function isUnder(tx: Transaction, holderId: string, kind: ConditionKind): boolean {
  return hasCondition(conditionsOf(tx, holderId), kind);
}

/** A PC has used an action. In a fight only those of that scene count, and only a lost one wears a stun down. */
export function countAction(tx: Transaction, characterId: string, sceneId: string): Delta[] {
  const fight = fightOf(tx.state, characterId);
  return countDown(tx, characterId, ({ kind }) => !fight || (fight.id === sceneId && kind !== "stunned"));
}

export function loseAction(tx: Transaction, characterId: string): Delta[] {
  return countDown(tx, characterId, () => true);
}

function countDown(tx: Transaction, characterId: string, counts: (held: HeldCondition) => boolean): Delta[] {
  const fighting = fightOf(tx.state, characterId) !== undefined;
  return conditionsOf(tx, characterId).flatMap((held) => {
    if (!held.actions || !counts(held)) return [];
    return outlastsAction(held, fighting)
      ? countCondition(tx, characterId, held.id, -1)
      : endConditions(tx, characterId, ({ id }) => id === held.id);
  });
}

/** An NPC turn begins. */
export function countTurn(tx: Transaction, holderId: string): void {
  const held = conditionsOf(tx, holderId);
  if (held.every(({ turns }) => turns === null)) return;
  change(tx, holderId, { conditions: afterNpcTurn(held) });
}

/** A fight is over, and only what the GM must lift stays. */
export function endFightConditions(tx: Transaction, holderId: string): void {
  endConditions(tx, holderId, (held) => !outlastsFight(held));
}
