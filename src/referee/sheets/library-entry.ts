import type { LibraryEntry } from "../../contract/library/entry.ts";
import type { Effect } from "../../rules/index.ts";
import { suggestEffects } from "../phrases/suggest.ts";

/** What an entry says besides its name and figures. */
export function proseOf({ kind, details }: LibraryEntry): string {
  switch (kind) {
    case "skill":
      return "";
    case "gear":
      return details.note;
    case "creature":
      return [details.description, details.notes].filter(Boolean).join("\n\n");
    default:
      return details.text ?? "";
  }
}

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
