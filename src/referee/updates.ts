import type { GameView, Update } from "../contract/game/views.ts";
import { same } from "./text/same.ts";

interface Changes<Item> {
  put: Item[];
  removed: string[];
}

interface Identified {
  readonly id: string;
}

const COLLECTIONS = [
  "members",
  "scenes",
  "characters",
  "npcs",
  "fights",
  "decisions",
  "encounters",
  "postsAhead",
] as const;

/** Made from two views of one viewer, an update cannot hold what that viewer may not see. */
export function diffViews(before: Partial<GameView>, after: Partial<GameView>): Update {
  const update: Update = {};
  if (!same(before.header, after.header)) update.header = after.header;
  if (!same(before.stash, after.stash)) update.stash = after.stash;
  for (const name of COLLECTIONS) {
    const changes = diff<Identified>(before[name], after[name]);
    if (changes.put.length + changes.removed.length > 0) Object.assign(update, { [name]: changes });
  }
  return update;
}

function diff<Item extends Identified>(before: readonly Item[] = [], after: readonly Item[] = []): Changes<Item> {
  if (before.length === 0) return { put: [...after], removed: [] };
  const old = new Map(before.map((item) => [item.id, item]));
  const kept = new Set(after.map(({ id }) => id));
  return {
    put: after.filter((item) => !same(old.get(item.id), item)),
    removed: [...old.keys()].filter((id) => !kept.has(id)),
  };
}

export function applyUpdate(view: GameView, update: Update): GameView {
  return {
    ...view,
    me: update.members?.put.find(({ id }) => id === view.me.id) ?? view.me,
    header: update.header ?? view.header,
    stash: update.stash ?? view.stash,
    members: patch(view.members, update.members),
    scenes: update.scenes ? patch(view.scenes, update.scenes).sort((a, b) => a.order - b.order) : view.scenes,
    characters: patch(view.characters, update.characters),
    npcs: patch(view.npcs, update.npcs),
    encounters: patch(view.encounters, update.encounters),
    postsAhead: patch(view.postsAhead, update.postsAhead),
    fights: patch(view.fights, update.fights),
    decisions: patch(view.decisions, update.decisions),
  };
}

function patch<Item extends Identified>(items: Item[], changes: Changes<Item> | undefined): Item[] {
  if (!changes) return items;
  const byId = new Map([...items, ...changes.put].map((item) => [item.id, item]));
  for (const id of changes.removed) byId.delete(id);
  return [...byId.values()];
}
