import type { LibraryEntry } from "../../contract/library/entry.ts";
import type { Effect } from "../../rules/index.ts";
import { suggestEffects } from "../phrases/suggest.ts";

/** Undefined while nobody has said what it does. */
export function effectsOf({ kind, details }: LibraryEntry): readonly Effect[] | undefined {
  return kind === "skill" || kind === "creature" || kind === "table" ? [] : details.effects;
}

/** What its text suggests, for as long as nobody has said what it does. */
export function suggestedFor(entry: LibraryEntry): Effect[] {
  return effectsOf(entry) ? [] : suggestEffects(entry);
}

export function withEffects<Entry extends LibraryEntry>(entry: Entry, effects: readonly Effect[]): Entry {
  return { ...entry, details: { ...entry.details, effects } };
}
