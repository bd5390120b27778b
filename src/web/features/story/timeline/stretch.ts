import type { EntryView } from "../../../../contract/game/entries.ts";
import type { Update } from "../../../../contract/game/views.ts";
import { resultOf } from "../../../../referee/options/entries.ts";

/** An unbroken run of a scene's entries, and whether there are more on either side. */
export interface Stretch {
  readonly entries: readonly EntryView[];
  readonly older: boolean;
  readonly newer: boolean;
}

/** Applying an update twice does no harm, so it can be replayed over a page that may already hold it. */
export function withUpdate(stretch: Stretch, { added = [], changed = [], deleted = [] }: Update): Stretch {
  const entries = [...stretch.entries];
  for (const entry of stretch.newer ? [] : added) {
    if (entries.some(({ id }) => id === entry.id)) continue;
    // A command's own answer can overtake the stream, which then brings what came before it.
    entries.splice(entries.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
  }
  return {
    ...stretch,
    entries: entries
      .filter((entry) => !deleted.some(({ id }) => id === entry.id))
      .map((entry) => changed.find(({ id }) => id === entry.id) ?? entry),
  };
}

/** The part of an update that concerns one scene's timeline, or null if none does. */
export function partFor(
  sceneId: string,
  update: Update,
): Required<Pick<Update, "added" | "changed" | "deleted">> | null {
  const here = <Item extends { readonly sceneId: string }>(items: Item[] = []): Item[] =>
    items.filter((item) => item.sceneId === sceneId);
  const part = { added: here(update.added), changed: here(update.changed), deleted: here(update.deleted) };
  return Object.values(part).some((items) => items.length > 0) ? part : null;
}

/** What a reader would want to be told of: new entries, and cards whose result has changed. */
export function newsBetween(before: Stretch, after: Stretch): EntryView[] {
  const known = new Map(before.entries.map((entry) => [entry.id, resultOf(entry)]));
  return after.entries.filter((entry) => known.get(entry.id) !== resultOf(entry));
}
