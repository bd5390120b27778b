import { close, decisionsOf, giveAction } from "../decisions.ts";
import { impose } from "../fight/conditions.ts";
import { turnBack } from "../fight/strike.ts";
import { fightOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import {
  addCondition,
  addModifier,
  countCondition,
  endConditions,
  net,
  note,
  noted,
  shift,
  spendModifier,
  unplayed,
  windowOf,
} from "./apply.ts";
import type { Delta } from "./delta.ts";
import { reverseGoods } from "./goods.ts";
import { reverseGrowth } from "./growth.ts";
import { reverseProject } from "./projects.ts";
import { deltasOf, isStep, withDeltas } from "./steps.ts";
import { returnTime } from "./time.ts";
import { setUnderstood } from "./understanding.ts";

/** Takes some of a card's deltas out of the history. Their steps are taken back by the replay that must follow. */
export function undo(turn: Turn, cardId: string, deltas: readonly Delta[]): void {
  turn.cancelled.push(...deltas.filter(isStep).map((step) => ({ cardId, step })));
  turn.inPast({ cardId, step: 0 }, () => reverse(turn, deltas));
}

/** Puts back what a defence, a hit or an NPC's action did before it was undone, and answers with what that does now. */
export function redo(turn: Turn, cardId: string, deltas: readonly Delta[]): Delta[] {
  const again = (delta: Delta): Delta[] => {
    switch (delta.kind) {
      case "vitals":
        return unplayed(turn, { ...delta, did: {} });
      case "health":
        return unplayed(turn, { ...delta, did: 0 });
      case "shift":
        return shift(turn, delta.characterId, delta.what, delta.amount);
      case "modifier-spent":
        return spendModifier(turn, delta.holderId, delta.modifier.id);
      case "condition-added":
        return impose(turn, delta.holderId, delta.condition);
      case "condition-ended":
        return endConditions(turn, delta.holderId, ({ id }) => id === delta.condition.id);
      case "noted":
        return isNoted(turn, delta, delta.from) ? note(turn, delta.holderId, delta.field, delta.to) : [];
      default:
        return [];
    }
  };
  return turn.inPast({ cardId, step: 0 }, () => deltas.flatMap(again));
}

/** Takes back what some deltas did, steps apart, as far as it still can be, and nothing that came after them. */
export function reverse(turn: Turn, deltas: readonly Delta[]): void {
  // Each number moves once, by its net change, so that no step on the way is cut short by its range.
  const numbers = new Map(
    deltas.flatMap((delta) => (delta.kind === "shift" ? [[`${delta.characterId} ${delta.what}`, delta] as const] : [])),
  );
  for (const { characterId, what } of numbers.values()) shift(turn, characterId, what, -net(deltas, characterId, what));
  for (const delta of deltas.toReversed()) reverseOne(turn, delta);
}

function isNoted(turn: Turn, { holderId, field }: Extract<Delta, { kind: "noted" }>, value: unknown): boolean {
  return JSON.stringify(noted(turn, holderId, field)) === JSON.stringify(value);
}

/** A later action that used up what now never was has nothing to give back, should it be voided in its turn. */
function forget(turn: Turn, id: string): void {
  const usedIt = (delta: Delta): boolean =>
    (delta.kind === "condition-ended" && delta.condition.id === id) ||
    (delta.kind === "modifier-spent" && delta.modifier.id === id);
  for (const card of turn.past ? turn.cardsAfter(turn.past.cardId) : []) {
    if (deltasOf(card).some(usedIt)) turn.write(withDeltas(card, (deltas) => deltas.filter((delta) => !usedIt(delta))));
  }
}

function reverseOne(turn: Turn, delta: Delta): unknown {
  switch (delta.kind) {
    case "shift":
    case "vitals":
    case "health":
    case "time-passed":
      return null;
    case "understood":
      return setUnderstood(turn, delta.characterId, delta.deviceId, false);
    case "time":
      return returnTime(turn, delta);
    case "item":
    case "item-handed":
    case "item-changed":
    case "gear":
      return reverseGoods(turn, delta);
    case "growth":
      return reverseGrowth(turn, delta);
    case "project-tried":
    case "project-finished":
    case "project-reopened":
      return reverseProject(turn, delta);
    case "modifier-added":
      forget(turn, delta.modifier.id);
      return spendModifier(turn, delta.holderId, delta.modifier.id);
    case "modifier-spent":
      return addModifier(turn, delta.holderId, delta.modifier);
    case "condition-added":
      forget(turn, delta.condition.id);
      return endConditions(turn, delta.holderId, ({ id }) => id === delta.condition.id);
    case "noted":
      return isNoted(turn, delta, delta.to)
        ? note(turn, delta.holderId, delta.field, delta.from)
        : turn.unmet.push(delta);
    case "retargeted":
      return turnBack(turn, delta.strikeId, delta.to, delta.from);
    // What belonged to a window is given back only within it.
    case "condition-counted":
      return (
        windowOf(turn, delta.holderId) === delta.windowId &&
        countCondition(turn, delta.holderId, delta.conditionId, -delta.by)
      );
    case "condition-ended":
      return windowOf(turn, delta.holderId) === delta.windowId && addCondition(turn, delta.holderId, delta.condition);
    case "action-spent": {
      const fight = fightOf(turn.state, delta.characterId);
      return fight?.windowId === delta.windowId && giveAction(turn, fight, delta.characterId, { manual: true });
    }
    case "action-given":
      return (
        windowOf(turn, delta.characterId) === delta.windowId &&
        close(turn, ...decisionsOf(turn.state, delta.characterId, "action").slice(0, 1))
      );
  }
}
