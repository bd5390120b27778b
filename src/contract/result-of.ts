import type { EntryView } from "./entries.ts";

/** What a card says has happened. When that changes, the card is news again to whoever had seen it. */
export function resultOf(entry: EntryView): string {
  if (entry.kind === "task") return JSON.stringify([entry.outcome, entry.dice, entry.purpose]);
  if (entry.kind === "strike") return entry.characterId;
  if (entry.kind === "recovery") return JSON.stringify(entry.split);
  return entry.kind === "intrusion" || entry.kind === "hit" ? entry.status : "";
}
