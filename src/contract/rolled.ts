import type { EntryOf, EntryView } from "./entries.ts";

/** Whether a die fell on this card. */
export function isRolled(card: EntryView): card is EntryOf<"roll" | "task" | "recovery" | "use"> {
  return (
    card.kind === "roll" ||
    (card.kind === "task" && card.dice.length > 0) ||
    (card.kind === "recovery" && card.die !== null) ||
    (card.kind === "use" && card.use.depletion !== null)
  );
}
