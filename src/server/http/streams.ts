import type { Writable } from "node:stream";
import type { Game } from "../../contract/site/api.ts";
import { pacer, SECOND } from "../common/time.ts";
import type { Watchers } from "../store/relay.ts";
import type { Seat } from "../store/seats.ts";
import { continueGzip } from "./compression.ts";
import { type Addressee, framesOf, gameFrame } from "./frames.ts";

/** Often enough for proxies, which close a connection that is silent for 30 or 60 seconds. */
export const HEARTBEAT = 20 * SECOND;
/** Unsent output past which a reader is dropped. It loses nothing: on reconnecting it gets the whole game. */
export const BACKLOG = 1024 * 1024;
/** For one account in one process. It leaves room for those of a phone that changed networks without closing them. */
const STREAM_LIMIT = 30;
/** A comment is what programs expect, but a browser shows none to its scripts, nor an event without data. */
const BEATS = { comment: Buffer.from(":\n\n"), event: Buffer.from("event: heartbeat\ndata: {}\n\n") };

interface Reader extends Seat, Addressee {
  readonly sessionId: string;
  readonly expiresAt: number;
  readonly heartbeat: keyof typeof BEATS;
  readonly gzip: boolean;
  readonly out: Writable;
}

interface Room {
  /** Of the game, as its readers last heard of it. */
  version: number;
  readonly readers: Set<Reader>;
}

/** The open streams of server-sent events. */
export interface Streams extends Watchers {
  hasRoomFor(accountId: string): boolean;
  /** Call it within the `games.read` that gave `game`, so that no change falls between it and the first update. */
  open(reader: Reader, game: Game, version: number): void;
  gameIds(): string[];
  /** Of those who are reading: everyone, or one account. */
  sessionIds(accountId?: string): string[];
  endSessions(sessionIds: readonly string[]): void;
  /** Sends a heartbeat if one is due, and with it ends the streams of expired sessions. */
  tick(now: number): void;
}

export function createStreams(limit = STREAM_LIMIT): Streams {
  const rooms = new Map<string, Room>();
  const byAccount = new Map<string, Set<Reader>>();
  const everyone = (): Reader[] => [...rooms.values()].flatMap(({ readers }) => [...readers]);
  let lastBeat = 0;

  function drop(reader: Reader): void {
    const { gameId, accountId } = reader;
    const [inGame, ofAccount] = [rooms.get(gameId)?.readers, byAccount.get(accountId)];
    if (inGame?.delete(reader) && inGame.size === 0) rooms.delete(gameId);
    if (ofAccount?.delete(reader) && ofAccount.size === 0) byAccount.delete(accountId);
    reader.out.destroy();
  }

  function write(reader: Reader, bytes: Buffer): void {
    if (reader.out.writableLength > BACKLOG) drop(reader);
    else reader.out.write(reader.gzip ? continueGzip(bytes) : bytes);
  }

  return {
    hasRoomFor: (accountId) => (byAccount.get(accountId)?.size ?? 0) < limit,

    open(reader, game, version) {
      if (reader.out.destroyed) return;
      const { gameId, accountId } = reader;
      rooms.set(gameId, { version, readers: (rooms.get(gameId)?.readers ?? new Set<Reader>()).add(reader) });
      byAccount.set(accountId, (byAccount.get(accountId) ?? new Set<Reader>()).add(reader));
      reader.out.on("close", () => drop(reader));
      reader.out.write(gameFrame(game, reader.gzip));
    },

    versionOf: (gameId) => rooms.get(gameId)?.version,

    async publish(gameId, version, before, change) {
      const room = rooms.get(gameId);
      if (!room) return;
      room.version = version;
      for (const reader of room.readers) if (change.result.state.members[reader.memberId]?.gone) drop(reader);
      const [frameFor, pace] = [framesOf(before, change), pacer()];
      for (const reader of room.readers) {
        const frame = frameFor(reader);
        if (frame) write(reader, frame);
        await pace();
      }
    },

    dismiss(gameId) {
      for (const reader of rooms.get(gameId)?.readers ?? []) drop(reader);
    },

    gameIds: () => [...rooms.keys()],

    sessionIds(accountId) {
      const readers = accountId === undefined ? everyone() : [...(byAccount.get(accountId) ?? [])];
      return [...new Set(readers.map(({ sessionId }) => sessionId))];
    },

    endSessions(sessionIds) {
      const ended = new Set(sessionIds);
      for (const reader of everyone()) if (ended.has(reader.sessionId)) drop(reader);
    },

    tick(now) {
      if (Math.abs(now - lastBeat) < HEARTBEAT) return;
      lastBeat = now;
      for (const reader of everyone()) {
        if (reader.expiresAt <= now) drop(reader);
        else write(reader, BEATS[reader.heartbeat]);
      }
    },
  };
}
