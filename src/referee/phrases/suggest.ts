import type { LibraryEntry } from "../../contract/library/entry.ts";
import type { Effect } from "../../rules/index.ts";

/** What an entry's text says that it does, for a person to accept. */
export function suggestEffects(entry: LibraryEntry): Effect[] {
  if (entry.kind !== "ability") return [];
  const task = /^You are trained in ([a-z ]{1,40})\. Enabler\.$/.exec(entry.details.text)?.[1];
  return task ? [{ kind: "skill", amount: 1, countsFor: { tasks: [task] } }] : [];
}
