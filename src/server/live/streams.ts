import type { Writable } from "node:stream";
import { type Game, StreamMessage } from "../../contract/api.ts";
import { updateFor } from "../../table/index.ts";
import type { Caller } from "../accounts/sessions.ts";
import type { Publish } from "../games/games.ts";
import type { Seat } from "../games/members.ts";
import { SECOND } from "../time.ts";

/** Often enough for proxies, which close a connection that is silent for 30 or 60 seconds. */
export const HEARTBEAT = 20 * SECOND;
/** Unsent output past which a reader is dropped. It loses nothing: on reconnecting it gets the whole game. */
const BACKLOG = 2 * 1024 * 1024;

interface Reader {
  readonly seat: Seat;
  readonly caller: Caller;
  readonly out: Writable;
}

/** The open streams of server-sent events. */
export interface Streams {
  /** Call it in the turn in which `game` was read, so that no change falls between it and the first update. */
  open(reader: Reader, game: Game): void;
  readonly publish: Publish;
  endSessions(sessionIds: readonly string[]): void;
  /** Sends a heartbeat if one is due, and with it ends the streams of expired sessions. */
  tick(now: number): void;
}

export function createStreams(): Streams {
  const byGame = new Map<string, Set<Reader>>();
  const everyone = (): Reader[] => [...byGame.values()].flatMap((readers) => [...readers]);
  let lastBeat = 0;

  function drop(reader: Reader): void {
    const { gameId } = reader.seat;
    byGame.get(gameId)?.delete(reader);
    if (byGame.get(gameId)?.size === 0) byGame.delete(gameId);
    reader.out.destroy();
  }

  function write(reader: Reader, text: string): void {
    if (reader.out.writableLength > BACKLOG) drop(reader);
    else reader.out.write(text);
  }

  return {
    open(reader, game) {
      if (reader.out.destroyed) return;
      const { gameId } = reader.seat;
      byGame.set(gameId, (byGame.get(gameId) ?? new Set<Reader>()).add(reader));
      reader.out.once("close", () => drop(reader));
      write(reader, frame({ type: "game", game }));
    },

    publish(gameId, before, { result, memberId: senderId, key }) {
      for (const reader of byGame.get(gameId) ?? []) if (result.state.members[reader.seat.memberId]?.gone) drop(reader);
      const readers = [...(byGame.get(gameId) ?? [])];
      for (const memberId of new Set(readers.map(({ seat }) => seat.memberId))) {
        const update = updateFor(before, result, memberId);
        if (Object.keys(update).length === 0) continue;
        const text = frame({ type: "update", update, key: memberId === senderId ? key : null });
        for (const reader of readers) if (reader.seat.memberId === memberId) write(reader, text);
      }
    },

    endSessions(sessionIds) {
      for (const reader of everyone()) if (sessionIds.includes(reader.caller.sessionId)) drop(reader);
    },

    tick(now) {
      if (Math.abs(now - lastBeat) < HEARTBEAT) return;
      lastBeat = now;
      for (const reader of everyone()) {
        if (reader.caller.expiresAt <= now) drop(reader);
        else write(reader, ":\n\n");
      }
    },
  };
}

/** Parsing strips whatever the schema does not declare, as it does for every other response. */
function frame(message: StreamMessage): string {
  return `data: ${JSON.stringify(StreamMessage.parse(message))}\n\n`;
}
