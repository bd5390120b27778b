import type { Entry, GameState } from "../../../table/index.ts";
import { codex } from "./codex.ts";
import { combatants } from "./combatants.ts";
import { effects } from "./effects.ts";
import { heldHelp } from "./held-help.ts";
import { ledger } from "./ledger.ts";
import { readers } from "./readers.ts";
import { mapValues, type Old, type Step } from "./step.ts";
import { taskCards } from "./task-cards.ts";
import { timesCleared } from "./times-cleared.ts";

/** What release 0.1.0 stored and exported becomes the present format by these, in order. */
const STEPS: readonly Step[] = [
  //
  readers,
  taskCards,
  heldHelp,
  ledger,
  combatants,
  effects,
  timesCleared,
  codex,
];

export function upgradeEntry(old: Old): Entry {
  return STEPS.reduce((entry, step) => step.entry?.(entry) ?? entry, old) as Entry;
}

export function upgradeState(old: Old): GameState {
  let state = old;
  for (const step of STEPS) {
    if (step.entry) state = { ...state, open: mapValues(state.open, step.entry) };
    state = step.state?.(state) ?? state;
  }
  return state as GameState;
}
