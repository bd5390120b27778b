import { mapValues, type Old, type Step } from "./step.ts";

/** `timesCleared` was called `spell`, on a character and on the time that a card had spent. */
export const timesCleared: Step = {
  entry: (entry) => (entry.applied ? { ...entry, applied: entry.applied.map(renamed) } : entry),
  state: (state) => ({ ...state, characters: mapValues(state.characters, renamed) }),
};

function renamed({ spell, ...rest }: Old): Old {
  return spell === undefined ? rest : { ...rest, timesCleared: spell };
}
