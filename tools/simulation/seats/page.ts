import { LIMITS } from "../../../src/contract/common/limits.ts";
import type { EntryView } from "../../../src/contract/game/entries.ts";
import type { GameView, Update } from "../../../src/contract/game/views.ts";
import { applyUpdate } from "../../../src/referee/updates.ts";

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
