import type { Lasting } from "../../../contract/effects/shorthand.ts";
import { fromCondition, fromLasting } from "../../../referee/effects/shorthand.ts";
import { mapDeep, mapValues, type Old, type Step } from "./step.ts";

// Format 1 kept lasting modifiers and conditions apart, in their short forms, on holders and in the ledger.

export const effects: Step = {
  state: (state) => ({
    ...state,
    characters: mapValues(state.characters, withEffects),
    npcs: mapValues(state.npcs, withEffects),
  }),
  // A card may hold other cards, and attacks that are yet to be made, each with its own ledger.
  entry: (entry) => mapDeep(entry, effectDelta),
};

function withEffects({ modifiers, conditions, ...holder }: Old): Old {
  return { ...holder, effects: [...modifiers, ...conditions].map(heldEffect) };
}

function heldEffect({ id, place, ...old }: Old): Old {
  return { id, ...(old.influence ? fromLasting(old as Lasting) : fromCondition(old.kind, old)), place };
}

function effectDelta(value: Old): Old {
  const { kind, holderId, windowId = null } = value;
  const about = { kind: "effect", holderId, windowId };
  if (kind === "condition-counted") return { ...about, did: "count", effectId: value.conditionId, actions: -value.by };
  const held = holderId && (value.modifier ?? value.condition);
  return held ? { ...about, did: kind.endsWith("-added") ? "start" : "end", held: heldEffect(held) } : value;
}
