import { mapValues, type Old, type Step } from "./step.ts";

/** All the help that a character had counted for the roll that they held. Now the hold says which is for it. */
export const heldHelp: Step = {
  entry: (entry) => (entry.kind === "held" ? { ...entry, helpIds: [] } : entry),
  state: (state) => ({ ...state, open: mapValues(state.open, (card) => withHelp(state, card)) }),
};

function withHelp({ characters }: Old, card: Old): Old {
  if (card.kind !== "held" || !card.commitment.useHelp) return card;
  const help = characters[card.characterId].conditions.filter(({ kind }: Old) => kind === "helped");
  return { ...card, helpIds: help.map(({ id }: Old) => id) };
}
