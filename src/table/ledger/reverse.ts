import { close, decisionsOf, giveAction } from "../decisions.ts";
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
  shiftHealth,
  spendModifier,
  windowOf,
} from "./apply.ts";
import type { Delta } from "./delta.ts";
import { reverseGoods } from "./goods.ts";
import { reverseGrowth } from "./growth.ts";
import { reverseProject } from "./projects.ts";
import { returnTime } from "./time.ts";
import { setUnderstood } from "./understanding.ts";

/** Takes back what some deltas did, as far as it still can be, and nothing that came after them. */
export function reverse(turn: Turn, deltas: readonly Delta[]): void {
  // Each number moves once, by its net change, so that no step on the way is cut short by its range.
  const numbers = new Map(
    deltas.flatMap((delta) => (delta.kind === "shift" ? [[`${delta.characterId} ${delta.what}`, delta] as const] : [])),
  );
  for (const { characterId, what } of numbers.values()) shift(turn, characterId, what, -net(deltas, characterId, what));
  for (const delta of deltas.toReversed()) reverseOne(turn, delta);
}

function reverseOne(turn: Turn, delta: Delta): unknown {
  switch (delta.kind) {
    case "shift":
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
    case "health":
      return shiftHealth(turn, delta.npcId, -delta.amount, delta.sceneId);
    case "modifier-added":
      return spendModifier(turn, delta.holderId, delta.modifier.id);
    case "modifier-spent":
      return addModifier(turn, delta.holderId, delta.modifier);
    case "condition-added":
      return endConditions(turn, delta.holderId, ({ id }) => id === delta.condition.id);
    case "noted":
      return (
        JSON.stringify(noted(turn, delta.holderId, delta.field)) === JSON.stringify(delta.to) &&
        note(turn, delta.holderId, delta.field, delta.from)
      );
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
