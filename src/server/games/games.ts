import { LruMap } from "toad-cache";
import type { Refusal } from "../../contract/refusals.ts";
import { type GameState, type Viewer, viewerOf } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { isRefusal } from "../http/answers.ts";
import type { Clock } from "../time.ts";
import { append, type Change, load, type Versioned } from "./log.ts";
import type { Seat } from "./members.ts";
import { createTurns } from "./turns.ts";

const CACHED_GAMES = 200;

/** A game as it stands, and who is looking. */
export interface Look {
  readonly db: Db;
  readonly gameId: string;
  readonly state: GameState;
  readonly viewer: Viewer;
}

/** What to answer, and what to append if anything. */
interface Step<Answer> {
  readonly answer: Answer;
  readonly change: Change | null;
}

export type Publish = (gameId: string, before: GameState, change: Change) => void;

/**
 * The only way to a game's state. Work on one game takes turns, so what is read is of one moment and changes are
 * published in order. Work must not call back in for the same game, which would wait for itself.
 */
export interface Games {
  stateOf(gameId: string): Promise<GameState>;
  read<Value>(seat: Seat, work: (look: Look) => Promise<Value>): Promise<Value>;
  /** One transaction, published once committed. Work that refuses must do so before it writes. */
  write<Answer>(
    gameId: string,
    work: (tx: Db, state: GameState) => Promise<Step<Answer> | Refusal>,
  ): Promise<Answer | Refusal>;
}

export function lookAt(db: Db, state: GameState, { gameId, memberId }: Seat): Look {
  const viewer = viewerOf(state, memberId);
  // A request that was under way when its member was removed ends here, as the next one will at the door.
  if (viewer.member.gone) throw Object.assign(new Error("The member is gone"), { statusCode: 404 });
  return { db, gameId, state, viewer };
}

export function createGames(db: Db, clock: Clock, publish: Publish): Games {
  const cache = new LruMap<Versioned>(CACHED_GAMES);
  const inTurn = createTurns();

  async function current(handle: Db, gameId: string): Promise<Versioned> {
    const game = await load(handle, gameId, cache.get(gameId));
    cache.set(gameId, game);
    return game;
  }

  return {
    stateOf: (gameId) => inTurn(gameId, async () => (await current(db, gameId)).state),

    read: (seat, work) =>
      inTurn(seat.gameId, async () => work(lookAt(db, (await current(db, seat.gameId)).state, seat))),

    write: (gameId, work) =>
      inTurn(gameId, async () => {
        const { before, step, after } = await db.transaction().execute(async (tx) => {
          const before = await current(tx, gameId);
          const step = await work(tx, before.state);
          const change = isRefusal(step) ? null : step.change;
          return { before, step, after: change ? await append(tx, gameId, before.version, change, clock()) : before };
        });
        if (isRefusal(step)) return step;
        cache.set(gameId, after);
        if (step.change) publish(gameId, before.state, step.change);
        return step.answer;
      }),
  };
}
