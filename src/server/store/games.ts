import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { GameState } from "../../table/index.ts";
import { createQueues } from "../common/queue.ts";
import { type Clock, MINUTE, pacer } from "../common/time.ts";
import { codeOf, isFailedWrite } from "../db/data-error.ts";
import { type Commit, createGroupCommit } from "../db/group-commit.ts";
import { isShared } from "../db/postgres.ts";
import type { Db } from "../db/tables.ts";
import { lockGame, readConsistently, transact } from "../db/transactions.ts";
import { Outgrown } from "./bounds.ts";
import { createCache } from "./cache.ts";
import { append, type Change, load, type Versioned } from "./log.ts";
import { outlineFinder, saveOutline } from "./outlines.ts";
import { follow, relay, type Watchers } from "./relay.ts";
import { type Look, lookAt, type Seat } from "./seats.ts";

/** A game that has not changed for this long is at rest. */
const REST = MINUTE;

/** What to answer, and what to append if anything. */
interface Outcome<Answer> {
  readonly answer: Answer;
  readonly change: Change | null;
}

/** The same for several games, by id. */
interface Outcomes<Answer> {
  readonly answer: Answer;
  readonly changes: ReadonlyMap<string, Change>;
}

/**
 * The only way to a game's state. Work on one game waits in a queue, so what is read is of one moment and changes are
 * published in order. Work must not call back in for the same game, which would wait for itself. It must
 * use only the handle that it is given, and it may be run again.
 */
export interface Games {
  stateOf(gameId: string): Promise<GameState>;
  /** The state as this process last had it, at no cost. It may be out of date, or missing. */
  lastKnown(gameId: string): GameState | undefined;
  read<Value>(seat: Seat, work: (look: Look, version: number) => Promise<Value>): Promise<Value>;
  /** As `read`, but a game that is not in memory stays out of it: the state may be only its outline. */
  glance<Value>(seat: Seat, work: (look: Look) => Promise<Value>): Promise<Value>;
  /** Stores the outlines of the games that this process has changed, and not for so many ms. */
  outline(rest?: number): Promise<void>;
  /** One transaction, published once committed. Work that refuses must do so before it writes. */
  write<Answer>(
    gameId: string,
    work: (tx: Db, state: GameState) => Promise<Outcome<Answer> | Refusal>,
  ): Promise<Answer | Refusal>;
  /** The same for several games at once: all of them change, or none. */
  writeMany<Answer>(
    gameIds: readonly string[],
    work: (tx: Db, states: ReadonlyMap<string, GameState>) => Promise<Outcomes<Answer> | Refusal>,
  ): Promise<Answer | Refusal>;
  /** One transaction for a member's rows that are no part of the game's log, such as drafts and read marks. */
  writeAside<Value>(seat: Seat, work: (look: Look) => Promise<Value>): Promise<Value>;
  /** Publishes what other processes have written, unless the game's watchers have already heard of this version. */
  catchUp(gameId: string, version?: number): Promise<void>;
}

/** Writes a feature's own rows for a change, in the transaction that appends it. */
export type OnChange = (tx: Db, change: Change, now: number) => Promise<void>;

export function createGames(db: Db, clock: Clock, watchers: Watchers, onChange: OnChange): Games {
  const cache = createCache();
  const findOutline = outlineFinder();
  const enqueue = createQueues();
  const shared = isShared(db);
  /** When each game that awaits its outline last changed. */
  const changedAt = new Map<string, number>();
  const commit: Commit = shared ? (work) => transact(db, work) : createGroupCommit(db);

  async function current(handle: Db, gameId: string): Promise<Versioned> {
    const [known, pace] = [cache.get(gameId), pacer()];
    const game = await (shared ? follow(handle, gameId, known, watchers) : load(handle, gameId, known));
    // Loading a heavy game and weighing it each take a while.
    await pace();
    cache.set(gameId, game);
    await pace();
    return game;
  }

  async function record(tx: Db, gameId: string, before: Versioned, change: Change): Promise<Versioned> {
    const now = clock();
    const after = await append(tx, gameId, before, change, now);
    await onChange(tx, change, now);
    if (shared) await relay(tx, gameId, after.version, change, now);
    return after;
  }

  function announce(gameId: string, before: Versioned, change: Change, after: Versioned): Promise<void> {
    cache.set(gameId, after);
    changedAt.set(gameId, clock());
    return watchers.publish(gameId, after.version, before.state, change);
  }

  async function keepOutline(gameId: string, game: Versioned): Promise<void> {
    // A full disk must not keep people from reading.
    await commit((tx) => saveOutline(tx, gameId, game)).catch((error: unknown) => {
      if (!isFailedWrite(codeOf(error))) throw error;
    });
  }

  function enqueueAll<Value>([first, ...rest]: readonly string[], work: () => Promise<Value>): Promise<Value> {
    return first === undefined ? work() : enqueue(first, () => enqueueAll(rest, work));
  }

  const writeMany: Games["writeMany"] = (gameIds, work) => {
    // Always in one order, so that no two wait for each other.
    const ids = gameIds.toSorted();
    return enqueueAll(ids, async () => {
      const { outcomes, written } = await commit(async (tx) => {
        const [games, pace] = [new Map<string, Versioned>(), pacer()];
        for (const id of ids) {
          await lockGame(tx, id);
          games.set(id, await current(tx, id));
          await pace();
        }
        const outcomes = await work(tx, new Map([...games].map(([id, { state }]) => [id, state])));
        const written: Parameters<typeof announce>[] = [];
        for (const [id, before] of games) {
          const change = isRefusal(outcomes) ? undefined : outcomes.changes.get(id);
          await pace();
          if (change) written.push([id, before, change, await record(tx, id, before, change)]);
        }
        return { outcomes, written };
      });
      for (const each of written) await announce(...each);
      return isRefusal(outcomes) ? outcomes : outcomes.answer;
    }).catch((error: unknown) => {
      if (error instanceof Outgrown) return error.refusal;
      throw error;
    });
  };

  return {
    stateOf: (gameId) => enqueue(gameId, async () => (await current(db, gameId)).state),

    lastKnown: (gameId) => cache.get(gameId)?.state,

    read: (seat, work) =>
      enqueue(seat.gameId, () =>
        readConsistently(db, async (handle) => {
          const { state, version } = await current(handle, seat.gameId);
          return work(lookAt(handle, state, seat), version);
        }),
      ),

    glance: (seat, work) =>
      enqueue(seat.gameId, async () => {
        const { gameId } = seat;
        const held = cache.get(gameId) !== undefined;
        const { value, game } = await readConsistently(db, async (handle) => {
          const outline = held ? undefined : await findOutline(handle, gameId);
          if (outline) return { value: await work(lookAt(handle, outline, seat)), game: null };
          const game = await current(handle, gameId);
          return { value: await work(lookAt(handle, game.state, seat)), game };
        });
        if (game && !held) await keepOutline(gameId, game);
        return value;
      }),

    async outline(rest = REST) {
      const resting = [...changedAt].filter(([, at]) => Math.abs(clock() - at) >= rest);
      await Promise.all(
        resting.map(([gameId]) => {
          const game = cache.get(gameId);
          changedAt.delete(gameId);
          return game && keepOutline(gameId, game);
        }),
      );
    },

    write: (gameId, work) =>
      writeMany([gameId], async (tx, states) => {
        const outcome = await work(tx, states.get(gameId) as GameState);
        if (isRefusal(outcome)) return outcome;
        return { answer: outcome.answer, changes: new Map(outcome.change ? [[gameId, outcome.change]] : []) };
      }),

    writeMany,

    writeAside: (seat, work) =>
      enqueue(seat.gameId, () =>
        commit(async (tx) => {
          await lockGame(tx, seat.gameId);
          return work(lookAt(tx, (await current(tx, seat.gameId)).state, seat));
        }),
      ),

    catchUp: (gameId, version = Number.POSITIVE_INFINITY) =>
      enqueue(gameId, async () => {
        if ((watchers.versionOf(gameId) ?? version) < version) await current(db, gameId);
      }),
  };
}
