import { useEffect, useState, useSyncExternalStore } from "react";
import { useSearchParams } from "wouter";
import type { EntryView } from "../../../../contract/game/entries.ts";
import type { Update } from "../../../../contract/game/views.ts";
import type { Page } from "../../../../contract/site/api.ts";
import { noticeSignOut } from "../../../client/query-client.ts";
import { request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import { type Problem, problemsOf } from "../../../ui/problems.ts";
import {
  extended,
  type Load,
  narrowed,
  newsBetween,
  pageHolding,
  partFor,
  reloaded,
  type Side,
  type Stretch,
  withUpdate,
} from "./stretch.ts";

/** Where the reader is to be taken. Each is a new object, so that asking twice goes there twice. */
export type Goal =
  /** With an `id`, no further than keeps that entry on screen if it is folded. */
  { readonly to: "end"; readonly id?: string | undefined } | { readonly to: "unread" | "entry"; readonly id: string };

export interface TimelineState {
  /** Null until the first page arrives. */
  readonly stretch: Stretch | null;
  readonly goal: Goal | null;
  /** The entry that the "new" divider stands above. It stays put while the reader reads on. */
  readonly firstUnreadId: string | null;
  /** What the latest update or catch-up brought. */
  readonly news: readonly EntryView[];
  /** The entry that was asked for is not there, for this reader. */
  readonly missing: boolean;
  readonly failure: { readonly problem: Problem | undefined; readonly retry: () => void } | null;
}

interface Timeline {
  readonly state: () => TimelineState;
  readonly subscribe: (listener: () => void) => () => void;
  /** At an entry, or with null at the first unread. */
  readonly open: (entryId: string | null) => Promise<void>;
  readonly toEnd: () => Promise<void>;
  readonly extend: (side: Side) => Promise<void>;
  /** Told which entries are on or near the screen, it may let go of others. */
  readonly narrow: (nearIds: readonly string[]) => void;
  /** Loads again all that is shown, after a gap in the stream. */
  readonly refresh: () => Promise<void>;
  readonly receive: (update: Update) => void;
  readonly dismissMissing: () => void;
}

type Change = Partial<TimelineState>;

/** One scene's entries, as the member `me` sees them. */
export function timeline(sceneId: string, me: string, load: Load): Timeline {
  let state: TimelineState = {
    stretch: null,
    goal: null,
    firstUnreadId: null,
    news: [],
    missing: false,
    failure: null,
  };
  const listeners = new Set<() => void>();
  let queue = Promise.resolve();
  /** Updates that came during the fetch under way, which its answer may or may not hold. */
  let meanwhile: Update[] | null = null;

  function set(change: Change): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  /** One fetch at a time, so that each builds on what the last one left. */
  function run(work: () => Promise<Change>): Promise<void> {
    queue = queue.then(async () => {
      meanwhile = [];
      try {
        const change = await work();
        const stretch = change.stretch ? meanwhile.reduce(withUpdate, change.stretch) : state.stretch;
        set({ ...change, stretch, failure: null });
      } catch (error) {
        set({ failure: { problem: problemsOf(error)[0], retry: () => void run(work) } });
      }
      meanwhile = null;
    });
    return queue;
  }

  async function opening(latest = false): Promise<Change> {
    const page = await load(latest ? { latest: "true" } : {});
    const { firstUnreadId } = page;
    return {
      stretch: page,
      firstUnreadId,
      goal: firstUnreadId && !latest ? { to: "unread", id: firstUnreadId } : { to: "end" },
    };
  }

  async function showing(id: string): Promise<Change> {
    const found = { goal: { to: "entry", id }, missing: false } as const;
    if (state.stretch?.entries.some((entry) => entry.id === id)) return found;
    const page = await pageHolding(load, id);
    if (page) return { ...found, stretch: page, firstUnreadId: page.firstUnreadId };
    return { ...(state.stretch ? {} : await opening()), missing: true };
  }

  async function refreshed(shown: Stretch): Promise<Change> {
    const { firstUnreadId, ...stretch } = await reloaded(load, shown);
    // What lies past a stretch that stopped short of the end is only unloaded, not new.
    const news = shown.newer ? [] : newsBetween(shown, stretch);
    return { stretch, news, ...(news.some(({ id }) => id === firstUnreadId) && { firstUnreadId }) };
  }

  const toEnd = (id?: string): Promise<void> =>
    run(async () => ({ ...(state.stretch?.newer !== false && (await opening(true))), goal: { to: "end", id } }));

  return {
    state: () => state,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    open: (entryId) => run(() => (entryId === null ? opening() : showing(entryId))),
    toEnd: () => toEnd(),
    extend: (side) =>
      run(async () => (state.stretch?.[side] ? { stretch: await extended(load, state.stretch, side) } : {})),
    narrow: (nearIds) => {
      const stretch = state.stretch && narrowed(state.stretch, nearIds);
      if (stretch !== state.stretch) set({ stretch });
    },
    refresh: () => run(() => (state.stretch ? refreshed(state.stretch) : opening())),
    receive: (update) => {
      const part = partFor(sceneId, update);
      if (!part) return;
      meanwhile?.push(part);
      const before = state.stretch;
      if (!before) return;
      const stretch = withUpdate(before, part);
      const unheard = part.added.filter(({ id }) => !before.entries.some((entry) => entry.id === id));
      const news = before.newer ? [...newsBetween(before, stretch), ...unheard] : newsBetween(before, stretch);
      set({ stretch, ...(news.length > 0 && { news }) });
      const own = unheard.find(({ authorId }) => authorId === me);
      if (own) void toEnd(own.kind === "post" ? undefined : own.id);
    },
    dismissMissing: () => set({ missing: false }),
  };
}

/** A scene's timeline, kept live. It belongs to the scene that it was first called with. */
export function useTimeline(sceneId: string): [TimelineState, Timeline] {
  const { view, live } = useTable();
  const [search, setSearch] = useSearchParams();
  const entryId = search.get("entry");
  const [store] = useState(() => timeline(sceneId, view.me.id, loader(view.id, sceneId)));
  const [unaimed] = useState(entryId === null);

  useEffect(() => {
    if (unaimed) void store.open(null);
    return live.subscribe((news) => {
      if (news && news !== "connected") store.receive(news);
      // A link is sent only to those who know its page, so a post reads otherwise once that is revealed or gone.
      if (news === "connected" || news?.relinked || news?.backfilled?.includes(sceneId)) void store.refresh();
    });
  }, [live, store, unaimed, sceneId]);

  // Once followed, a link leaves the address: it then works a second time, and a reload opens at the first unread.
  useEffect(() => {
    if (entryId === null) return;
    void store.open(entryId);
    setSearch({}, { replace: true });
  }, [entryId, store, setSearch]);

  return [useSyncExternalStore(store.subscribe, store.state), store];
}

function loader(gameId: string, sceneId: string): Load {
  return (cursor) =>
    request<Page>("GET", `/games/${gameId}/scenes/${sceneId}/entries?${new URLSearchParams(cursor)}`).catch((error) => {
      noticeSignOut(error);
      throw error;
    });
}
