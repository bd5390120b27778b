import type { LibraryEntry } from "../../contract/library/entry.ts";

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
