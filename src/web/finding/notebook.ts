import type { Notes, SavedNotes } from "../../contract/finding.ts";
import { noticeSignOut } from "../api/query-client.ts";
import { type Problem, problemsOf, request } from "../api/request.ts";
import { PASSING } from "../ui/Loaded.tsx";
import { merge } from "./merge.ts";

/** This device's notes. */
interface Copy {
  readonly text: string;
  /** The server's notes that the text grew from. */
  readonly base: Notes;
  /** A text that was sent over `base` with no answer, and so may have been saved. */
  readonly sent: string | null;
}

interface NotebookState {
  /** Null until there are notes to show. */
  readonly copy: Copy | null;
  /** Why the server could not be brought up to date. */
  readonly problem: Problem | null;
  /** Changes from here and from elsewhere have been joined. */
  readonly merged: boolean;
}

export interface Notebook {
  readonly state: () => NotebookState;
  readonly subscribe: (listener: () => void) => () => void;
  /** Starts following the server and the other tabs, and returns the way to stop. */
  readonly open: () => () => void;
  readonly write: (text: string) => void;
  readonly sync: () => void;
}

const PAUSE_MS = 600;
const RETRY_MS = 3_000;

export function isSaved({ text, base, sent }: Copy): boolean {
  return text === base.text && sent === null;
}

/** One person's notes on a game. What is typed stays on the device until the server has it. */
export function notebook(accountId: string, gameId: string): Notebook {
  const [slot, path] = [`tirada.notes.${accountId}.${gameId}`, `/games/${gameId}/notes`];
  const stored = (): Copy | null => JSON.parse(localStorage.getItem(slot) ?? "null") as Copy | null;
  const listeners = new Set<() => void>();
  let state: NotebookState = { copy: stored(), problem: null, merged: false };
  let queue = Promise.resolve();
  let timer: number | undefined;

  function set(change: Partial<NotebookState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function keep(copy: Copy): void {
    const wasUnsaved = state.copy !== null && !isSaved(state.copy);
    set({ copy });
    if (!isSaved(copy)) localStorage.setItem(slot, JSON.stringify(copy));
    else if (wasUnsaved) localStorage.removeItem(slot);
  }

  function receive({ text: theirs, revision }: Notes): void {
    const { text, base, sent } = state.copy ?? { text: theirs, base: { text: theirs }, sent: null };
    const joined = sent === theirs ? text : merge(base.text, text, theirs);
    keep({ text: joined, base: { text: theirs, revision }, sent: null });
    set({ problem: null, merged: state.merged || (joined !== text && joined !== theirs) });
  }

  async function exchange(): Promise<void> {
    // A text left in doubt is settled before another is sent.
    if (!state.copy || isSaved(state.copy) || state.copy.sent !== null) receive(await request<Notes>("GET", path));
    const { copy } = state;
    if (!copy || isSaved(copy)) return;
    keep({ ...copy, sent: copy.text });
    const answer = await request<SavedNotes>("POST", path, { text: copy.text, revision: copy.base.revision });
    receive(answer);
    if (!answer.saved) await exchange();
  }

  function syncIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(sync, milliseconds);
  }

  function sync(): void {
    clearTimeout(timer);
    queue = queue.then(exchange).catch((error: unknown) => {
      noticeSignOut(error);
      const [problem = null] = problemsOf(error);
      set({ problem });
      if (listeners.size > 0 && PASSING.includes(problem?.code)) syncIn(RETRY_MS);
    });
  }

  /** Tabs share one copy, so that none can store its own over another's. */
  function followTab({ key }: StorageEvent): void {
    if (key !== slot) return;
    const copy = stored();
    if (copy) set({ copy });
    else sync();
  }

  return {
    state: () => state,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    open: () => {
      const stop = new AbortController();
      window.addEventListener("storage", followTab, stop);
      window.addEventListener("focus", sync, stop);
      document.addEventListener("visibilitychange", sync, stop);
      sync();
      return () => {
        stop.abort();
        if (state.copy && !isSaved(state.copy)) sync();
      };
    },
    write: (text) => {
      if (state.copy) keep({ ...state.copy, text: text.replaceAll("\0", "") });
      syncIn(PAUSE_MS);
    },
    sync,
  };
}
