import type { EntryView } from "../../../../contract/game/entries.ts";
import type { Update } from "../../../../contract/game/views.ts";
import type { Page } from "../../../../contract/site/api.ts";
import { resultOf } from "../../../../referee/options/entries.ts";
import { problemsOf } from "../../../ui/problems.ts";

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

/** A stretch of more entries than this lets go of those that are far from the reader, so that updates cost no more as they read on. */
const MOST_ENTRIES = 150;
/** What it then keeps on each side: a page, or the one that has just been fetched would be dropped and fetched again. */
const SPARE_ENTRIES = 30;

/** The same stretch while it is short, and otherwise the part around the entries that are near the screen. */
export function narrowed(stretch: Stretch, nearIds: readonly string[]): Stretch {
  const { entries, older, newer } = stretch;
  if (entries.length <= MOST_ENTRIES) return stretch;
  const isNear = ({ id }: EntryView): boolean => nearIds.includes(id);
  if (!entries.some(isNear)) return stretch;
  const start = Math.max(0, entries.findIndex(isNear) - SPARE_ENTRIES);
  const end = Math.min(entries.length, entries.findLastIndex(isNear) + 1 + SPARE_ENTRIES);
  if (end - start === entries.length) return stretch;
  return { entries: entries.slice(start, end), older: older || start > 0, newer: newer || end < entries.length };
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

/** Fetches one page of a scene. A post that has been deleted still serves as a cursor. */
export type Load = (cursor: Partial<Record<"before" | "after" | "around" | "latest", string>>) => Promise<Page>;
export type Side = "older" | "newer";

/** Null alike if the entry is hidden, deleted or never was, or if its link was mangled on the way. */
export async function pageHolding(load: Load, id: string): Promise<Page | null> {
  const page = await pageAround(load, id);
  return page?.entries.some((entry) => entry.id === id) ? page : null;
}

async function pageAround(load: Load, id: string): Promise<Page | null> {
  try {
    return await load({ around: id });
  } catch (error) {
    if (problemsOf(error).some(({ code }) => code === "not-found" || code === "invalid-input")) return null;
    throw error;
  }
}

export async function extended(load: Load, stretch: Stretch, side: Side): Promise<Stretch> {
  const { entries } = stretch;
  const edge = entries.at(side === "older" ? 0 : -1);
  if (!edge) return load({});
  const page = await load(side === "older" ? { before: edge.id } : { after: edge.id });
  return {
    ...stretch,
    entries: side === "older" ? [...page.entries, ...entries] : [...entries, ...page.entries],
    [side]: page[side],
  };
}

/** All that is shown as it now stands, and up to a page of what has come after it. */
export async function reloaded(load: Load, shown: Stretch): Promise<Stretch & Pick<Page, "firstUnreadId">> {
  const [first] = shown.entries;
  if (!first) return load({});
  const page = await pageAround(load, first.id);
  // A whisper that the reader has been taken off is no cursor any more.
  if (!page) return reloaded(load, { ...shown, entries: shown.entries.slice(1) });
  // A page leads in with a few earlier entries, by which every reload would otherwise grow.
  const lead = Math.max(
    0,
    page.entries.findIndex(({ id, at }) => id === first.id || at > first.at),
  );
  let stretch: Stretch = { entries: page.entries.slice(lead), older: page.older || lead > 0, newer: page.newer };
  const endOf = ({ entries }: Stretch): number => entries.at(-1)?.at ?? Infinity;
  while (stretch.newer && endOf(stretch) <= endOf(shown)) stretch = await extended(load, stretch, "newer");
  return { ...stretch, firstUnreadId: page.firstUnreadId };
}
