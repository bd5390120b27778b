import type { EntryView } from "../contract/entries.ts";
import { LIMITS } from "../contract/limits.ts";
import { applyUpdate } from "../contract/updates.ts";
import type { GameView, Update } from "../contract/views.ts";

/** All that one member's browser holds: their view, and the latest entries that they were sent. */
export interface Page {
  readonly view: GameView;
  readonly entries: readonly EntryView[];
}

export function updated({ view, entries }: Page, update: Update): Page {
  const { added = [], changed = [], deleted = [] } = update;
  const kept = entries
    .filter(({ sceneId }) => !update.scenes?.removed.includes(sceneId))
    .filter((entry) => !deleted.some(({ id }) => id === entry.id))
    .map((entry) => changed.find(({ id }) => id === entry.id) ?? entry);
  return { view: applyUpdate(view, update), entries: [...kept, ...added].slice(-LIMITS.page) };
}
