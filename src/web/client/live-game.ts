import type { GameView, Update } from "../../contract/game/views.ts";
import type { Game, MarkRead, StreamMessage, Unread, UnreadCounts } from "../../contract/site/api.ts";
import { expand } from "../../referee/compact-updates.ts";
import { applyUpdate } from "../../referee/updates.ts";
import { type Problem, problemsOf } from "../ui/problems.ts";
import { lookForUpgrade } from "./code.ts";
import { noticeSignOut, retryCode } from "./query-client.ts";
import { request } from "./request.ts";

interface LiveState {
  readonly game: Game | null;
  readonly offline: boolean;
  /** Why the game cannot be shown. */
  readonly problem: Problem | null;
  /** The name of the game that was on show, once its member has lost their seat. */
  readonly lost: string | null;
}

/** `connected`: the stream has (re)opened, so whatever a timeline loaded before may be out of date. */
export type News = Update | "connected";

export interface LiveGame {
  readonly state: () => LiveState;
  readonly subscribe: (listener: (news: News | null) => void) => () => void;
  /** Opens the stream, and returns the way to close it. */
  readonly connect: () => () => void;
  /** Applies the update in a command's reply, unless the stream delivered it first: it could undo newer updates. */
  readonly confirm: (key: string, update: Update) => void;
  /** Resolves to how many of the scene's entries are left unread, or to null if it failed. */
  readonly markRead: (sceneId: string, run: MarkRead) => Promise<number | null>;
}

const RECONNECT_MS = 2_000;
const POLL_MS = 15_000;
/** Two of the server's heartbeats and a little more. A connection that a phone has left behind reports no error. */
const SILENCE_MS = 45_000;

/** One game's view, kept current by its stream. */
export function liveGame(gameId: string): LiveGame {
  let state: LiveState = { game: null, offline: false, problem: null, lost: null };
  const listeners = new Set<(news: News | null) => void>();
  const streamed = new Set<string>();
  /** Times in a row that the server answered but gave no stream, as when the account has too many. */
  let denied = 0;
  let reconnect: (() => void) | undefined;
  let counting = false;

  function set(change: Partial<LiveState>, news: News | null = null): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener(news);
  }

  function apply(update: Update): void {
    if (!state.game) return;
    const unread = { ...state.game.unread };
    for (const { sceneId, authorId } of update.added ?? []) {
      if (authorId !== state.game.view.me.id) unread[sceneId] = (unread[sceneId] ?? 0) + 1;
    }
    const before = state.game.view;
    set({ game: { view: applyUpdate(before, update), unread } }, update);
    if (changesWhatIsRead(before, update)) reconnect?.();
    else if (changesWhatIsUnread(before, update)) void recount();
  }

  /** Asks again if the counts moved meanwhile, since the answer may or may not hold that. A failure ends in a reconnection, which brings them. */
  async function recount(): Promise<void> {
    const asked = state.game?.unread;
    if (counting) return;
    counting = true;
    const answer = await request<UnreadCounts>("GET", `/games/${gameId}/unread`).catch(() => null);
    counting = false;
    if (!answer || !state.game) return;
    if (state.game.unread === asked) set({ game: { ...state.game, unread: answer.unread } });
    else await recount();
  }

  function receive({ data }: MessageEvent<string>): void {
    const message = JSON.parse(data) as StreamMessage;
    if (message.type === "game") {
      denied = 0;
      // An upgrade ends every stream.
      if (state.game) lookForUpgrade();
      retryCode();
      set({ game: message.game, offline: false, problem: null, lost: null }, "connected");
      return;
    }
    if (message.key !== null) streamed.add(message.key);
    apply(expand(message.update, state.game?.view.characters ?? []));
  }

  /** A stream cannot say why it failed; an ordinary request can, and stands in for one that is denied. */
  async function diagnose(): Promise<void> {
    try {
      const game = await request<Game>("GET", `/games/${gameId}`);
      if (state.offline && (++denied > 1 || !state.game)) set({ game, problem: null, lost: null }, "connected");
    } catch (error) {
      noticeSignOut(error);
      const [problem = null] = problemsOf(error);
      const lost = state.lost ?? state.game?.view.header.settings.name ?? null;
      if (problem?.code === "not-found") set({ game: null, problem, lost });
      else if (!state.game) set({ problem });
    }
  }

  function connect(): () => void {
    let source: EventSource | undefined;
    /** Times out an open stream that has gone silent, or schedules the next try after a failure. */
    let timer: number | undefined;
    const close = (): void => {
      source?.close();
      clearTimeout(timer);
    };
    const fail = (): void => {
      close();
      set({ offline: true });
      void diagnose();
      timer = window.setTimeout(open, denied > 1 ? POLL_MS : RECONNECT_MS);
    };
    const awaitMore = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(fail, SILENCE_MS);
    };
    const open = (): void => {
      close();
      if (state.problem?.code === "not-found") return;
      // A browser has only six connections to a host, so a hidden tab gives its own up.
      if (document.hidden && state.game) return;
      source = new EventSource(`/api/games/${gameId}/stream?heartbeat=event&compact=true`);
      for (const sign of ["message", "heartbeat"]) source.addEventListener(sign, awaitMore);
      source.onmessage = receive;
      source.onerror = fail;
      awaitMore();
    };
    const stop = new AbortController();
    document.addEventListener("visibilitychange", open, stop);
    window.addEventListener("online", open, stop);
    reconnect = open;
    open();
    return () => {
      reconnect = undefined;
      stop.abort();
      close();
    };
  }

  return {
    state: () => state,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    connect,
    confirm: (key, update) => {
      if (!streamed.delete(key)) apply(update);
    },
    markRead: async (sceneId, run) => {
      const asked = state.game?.unread;
      const answer = await request<Unread>("POST", `/games/${gameId}/scenes/${sceneId}/read`, run).catch(() => null);
      if (!answer || !state.game) return null;
      const { unread } = state.game;
      set({ game: { ...state.game, unread: { ...unread, [sceneId]: answer.unread } } });
      if (unread !== asked) void recount();
      return answer.unread;
    },
  };
}

/** A new GM, or a character that changed hands, alters which past entries this member may read. Updates omit those. */
function changesWhatIsRead({ me, characters }: GameView, update: Update): boolean {
  const passed = ({ id, memberId }: GameView["characters"][number]): boolean =>
    characters.some((old) => old.id === id && (old.memberId === me.id) !== (memberId === me.id));
  const reseated = update.members?.put.some(({ id, role }) => id === me.id && role !== me.role);
  return Boolean(reseated || update.characters?.put.some(passed));
}

/** Only the server knows whether what has gone or changed had been seen, and what a newly revealed scene holds. */
function changesWhatIsUnread({ scenes }: GameView, update: Update): boolean {
  const revealed = update.scenes?.put.some(({ id }) => !scenes.some((scene) => scene.id === id));
  return Boolean(update.deleted || update.renewed || revealed || update.scenes?.removed.length);
}
