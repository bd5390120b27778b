import type { Lasting } from "../../../contract/effects/shorthand.ts";
import { fromCondition, fromLasting } from "../../../referee/effects/shorthand.ts";
import { mapValues, type Old, type Step } from "./step.ts";

// Format 1 kept lasting modifiers and conditions apart, in their short forms, on holders and in the ledger.

export const effects: Step = {
  state: (state) => ({
    ...state,
    characters: mapValues(state.characters, withEffects),
    npcs: mapValues(state.npcs, withEffects),
  }),
  entry: (entry) => (entry.kind === "post" ? entry : withDeltas(entry)),
};

function withEffects({ modifiers, conditions, ...holder }: Old): Old {
  return { ...holder, effects: [...modifiers, ...conditions].map(heldEffect) };
}

function heldEffect({ id, place, ...old }: Old): Old {
  return { id, ...(old.influence ? fromLasting(old as Lasting) : fromCondition(old.kind, old)), place };
}

/** At any depth, since a card may hold other cards and attacks that are yet to be made. */
function withDeltas(value: Old): Old {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withDeltas);
  const { kind, holderId, windowId = null } = value;
  const about = { kind: "effect", holderId, windowId };
  if (kind === "condition-counted") return { ...about, did: "count", effectId: value.conditionId, actions: -value.by };
  const held = holderId && (value.modifier ?? value.condition);
  if (!held) return mapValues(value, withDeltas);
  return { ...about, did: kind.endsWith("-added") ? "start" : "end", held: heldEffect(held) };
}
