import type { Old } from "./step.ts";

// A log of format 1 is played onto a state of format 1, and only the result is upgraded. So no step has to upgrade an
// event, which holds part of a thing.

const SAVED: Old = {
  "member-saved": ["members", "member"],
  "scene-saved": ["scenes", "scene"],
  "fight-saved": ["fights", "fight"],
  "character-created": ["characters", "character"],
  "npc-created": ["npcs", "npc"],
  "decision-saved": ["decisions", "decision"],
  "card-written": ["open", "card"],
};

const REMOVED: Old = {
  "fight-ended": "fights",
  "character-removed": "characters",
  "npc-removed": "npcs",
  "decision-closed": "decisions",
  "card-released": "open",
};

/** Changes the state in place. */
export function playOldEvent(state: Old, { type, ...event }: Old): void {
  if (type === "card-written" && !event.open) delete state.open[event.card.id];
  else if (type in SAVED) {
    const [list, field] = SAVED[type];
    state[list][event[field].id] = event[field];
  } else if (type in REMOVED) delete state[REMOVED[type]][event.id];
  else if (type === "character-changed") Object.assign(state.characters[event.id], event.changes);
  else if (type === "sheet-changed") Object.assign(state.characters[event.id].sheet, event.changes);
  else if (type === "npc-changed") Object.assign(state.npcs[event.id], event.changes);
  // What is left sets one field of the game: its settings, its types, its pause or its clock.
  else Object.assign(state, event);
}
