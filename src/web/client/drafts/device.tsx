import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from "react";
import type { GameView } from "../../../contract/game/views.ts";
import { PASSING, problemsOf } from "../../ui/problems.ts";
import { noticeSignOut } from "../query-client.ts";
import { request } from "../request.ts";
import type { Copy } from "./copy.ts";
import { createShelf, keysIn } from "./shelf.ts";
import { createStore, type Store } from "./store.ts";

const SAVE_AFTER_MS = 1_000;
const RETRY_MS = 4_000;

/** The store as this browser runs it for whoever is signed in. */
interface Drafts extends Store {
  readonly subscribe: (listener: () => void) => () => void;
  /** Saves in the background, whichever page is open, until the function that it returns is called. */
  readonly start: () => () => void;
  /** Takes in what an earlier release left in this browser for a game. */
  readonly upgrade: (view: GameView) => Promise<void>;
  /** The drafts whose command has had no answer. Their own forms find out what became of them. */
  readonly sending: Set<string>;
}

const DraftsContext = createContext<Drafts | null>(null);

export function useDrafts(): Drafts {
  const drafts = use(DraftsContext);
  if (!drafts) throw new Error("useDrafts needs a signed-in account");
  return drafts;
}

function draftsOnDevice(accountId: string): Drafts {
  const listeners = new Set<() => void>();
  const shelf = createShelf(accountId, localStorage);
  let timer: number | undefined;
  let running = false;

  function onChange(): void {
    for (const listener of listeners) listener();
  }

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    if (running) void store.save();
  }

  function onUnsaved(failure?: unknown): void {
    if (failure) noticeSignOut(failure);
    if (failure && !PASSING.includes(problemsOf(failure)[0]?.code)) return;
    timer ??= window.setTimeout(save, failure ? RETRY_MS : SAVE_AFTER_MS);
  }

  const store = createStore({ shelf, ask: request, onChange, onUnsaved });
  return {
    ...store,
    sending: new Set(),
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    start: () => {
      const stop = new AbortController();
      window.addEventListener("storage", onChange, stop);
      window.addEventListener("online", save, stop);
      document.addEventListener("visibilitychange", save, stop);
      running = true;
      save();
      return () => {
        running = false;
        stop.abort();
      };
    },
    upgrade: async (view) => {
      const owners = [`draft.${view.me.id}.`, `sheet.${view.me.id}.`, `notes.${accountId}.${view.id}`];
      const keys = keysIn(localStorage).filter((key) => owners.some((owner) => key.startsWith(`tirada.${owner}`)));
      if (keys.length === 0) return;
      (await import("./upgrade.ts")).upgradeDrafts(localStorage, keys, view, shelf);
      onChange();
    },
  };
}

/** It needs a `key` of the account's id. */
export function DraftsProvider({ accountId, children }: { accountId: string; children: ReactNode }): ReactNode {
  const [drafts] = useState(() => draftsOnDevice(accountId));
  useEffect(() => drafts.start(), [drafts]);
  return <DraftsContext value={drafts}>{children}</DraftsContext>;
}

/** What this device holds of a draft, for a part of the screen that only shows it. */
export function useStored<Value>(gameId: string, name: string): Copy<Value> | null {
  const drafts = useDrafts();
  return useSyncExternalStore(drafts.subscribe, () => drafts.get({ gameId, name })) as Copy<Value> | null;
}
