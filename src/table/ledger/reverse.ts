import { same } from "../../referee/text/same.ts";
import { fightOf } from "../model/combatants.ts";
import { actionsOf, close, giveAction } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";
import { turnBack } from "./aim.ts";
import { net, note, noted, shift, unplayed, windowOf } from "./apply.ts";
import { rechoose } from "./choices.ts";
import { endEffects, impose, reverseEffect } from "./effects.ts";
import { reverseGoods, setUnderstood } from "./goods.ts";
import { reverseGrowth } from "./growth.ts";
import { reverseProject } from "./projects.ts";
import { withdrawQuestion } from "./questions.ts";
import { conceal } from "./reveals.ts";
import { reverseStash } from "./stash.ts";
import { isStep } from "./steps.ts";
import { returnTime } from "./time.ts";

/** Takes some of a card's deltas out of the history. Their steps are taken back by the replay that must follow. */
export function undo(tx: Transaction, cardId: string, deltas: readonly Delta[]): void {
  tx.cancelled.push(...deltas.filter(isStep).map((step) => ({ cardId, step })));
  tx.inPast({ cardId, step: 0 }, () => reverse(tx, deltas));
}

/** Puts back what a defence, a hit or an NPC's action did before it was undone, and answers with what that does now. */
export function redo(tx: Transaction, cardId: string, deltas: readonly Delta[]): Delta[] {
  const again = (delta: Delta): Delta[] => {
    switch (delta.kind) {
      case "vitals":
        return unplayed(tx, { ...delta, did: {} });
      case "health":
        return unplayed(tx, { ...delta, did: 0 });
      case "left-on-dead":
        return [delta];
      case "shift":
        return shift(tx, delta.characterId, delta.what, delta.amount);
      case "effect":
        if (delta.did === "start") return impose(tx, delta.holderId, delta.held);
        return delta.did === "end" ? endEffects(tx, delta.holderId, ({ id }) => id === delta.held.id) : [];
      case "noted":
        return isNoted(tx, delta, delta.from) ? note(tx, delta.holderId, delta.field, delta.to) : [];
      default:
        return [];
    }
  };
  return tx.inPast({ cardId, step: 0 }, () => deltas.flatMap(again));
}

/** Reverses deltas as far as that is still possible, keeping later changes. Steps are left to the replay. */
export function reverse(tx: Transaction, deltas: readonly Delta[]): void {
  // Each number moves once, by its net change, so that no step on the way is cut short by its range.
  const numbers = new Map(
    deltas.flatMap((delta) => (delta.kind === "shift" ? [[`${delta.characterId} ${delta.what}`, delta] as const] : [])),
  );
  for (const { characterId, what } of numbers.values()) shift(tx, characterId, what, -net(deltas, characterId, what));
  for (const delta of deltas.toReversed()) reverseOne(tx, delta);
}

function isNoted(tx: Transaction, { holderId, field }: Extract<Delta, { kind: "noted" }>, value: unknown): boolean {
  return same(noted(tx, holderId, field), value);
}

function reverseOne(tx: Transaction, delta: Delta): unknown {
  switch (delta.kind) {
    case "shift":
    case "vitals":
    case "health":
    case "time-passed":
    case "left-on-dead":
      return null;
    case "asked":
      return withdrawQuestion(tx, delta.cardId);
    case "revealed":
      return conceal(tx, delta);
    case "chosen":
      return rechoose(tx, delta.characterId, delta.at, delta.to, delta.from);
    case "understood":
      return setUnderstood(tx, delta.characterId, delta.deviceId, false);
    case "time":
      return returnTime(tx, delta);
    case "item":
    case "item-handed":
    case "item-changed":
    case "gear":
      return reverseGoods(tx, delta);
    case "stash":
    case "stashed":
    case "stash-labelled":
    case "loot-handed":
      return reverseStash(tx, delta);
    case "growth":
      return reverseGrowth(tx, delta);
    case "project-tried":
    case "project-finished":
    case "project-reopened":
      return reverseProject(tx, delta);
    case "effect":
      return reverseEffect(tx, delta);
    case "noted":
      return isNoted(tx, delta, delta.to) ? note(tx, delta.holderId, delta.field, delta.from) : tx.unmet.push(delta);
    case "retargeted":
      return turnBack(tx, delta.strikeId, delta.to, delta.from);
    // What belonged to a window is given back only within it.
    case "action-spent": {
      const fight = fightOf(tx.state, delta.characterId);
      return fight?.windowId === delta.windowId && giveAction(tx, fight, delta.characterId, { manual: true });
    }
    case "action-given":
      return (
        windowOf(tx, delta.characterId) === delta.windowId &&
        close(tx, ...actionsOf(tx.state, delta.characterId).slice(0, 1))
      );
  }
}
