import type { Page } from "../../../../contract/site/api.ts";
import { problemsOf } from "../../../ui/problems.ts";
import type { Stretch } from "./stretch.ts";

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
