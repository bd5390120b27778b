import { setImmediate } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { expire, type GameState, nextDeadline, type Result, revisable, shiftDeadlines } from "../../table/index.ts";
import { DAY, MINUTE } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { type Services, worldOf } from "../http/services.ts";
import { cardsSince } from "../store/entries.ts";
import { createPulse } from "./pulse.ts";

const FIRST_RETRY = 5 * MINUTE;
/** A game that needs a transaction for each open decision, and this many more, is taken to be stuck in a loop. */
const SPARE_TRANSACTIONS = 10;

interface Timekeeper {
  /** Whether time may have been lost that `keepTime` has yet to give back. Until then no deadline can be trusted. */
  isBehind(): boolean;
  /** Notes that the site is being served, and moves every deadline by the time for which it was not. */
  keepTime(): Promise<void>;
  /** Applies every default that is due. Each fires once: it is decided anew in the transaction that moves the deadline. */
  sweep(): Promise<void>;
}

export function createTimekeeper(services: Services, log: FastifyBaseLogger, skipsServed: boolean): Timekeeper {
  const { db, clock, games } = services;
  const pulse = createPulse(db, clock, skipsServed);
  /** How long each game that has been failing was last left alone for. */
  const waits = new Map<string, number>();
  let accounted = 0;
  let repaying = false;
  let full = false;

  // The clock may have jumped since the last beat, so deadlines are judged by the time that the pulse has accounted for.
  const now = (): number => Math.min(accounted, clock());
  const dueGames = () => db.selectFrom("games").select("id").where("deadline", "<=", now()).orderBy("deadline");

  async function decideFor(tx: Db, gameId: string, state: GameState): Promise<["deadline" | "outage", Result]> {
    const world = { ...worldOf(services), now: now() };
    const game = await tx.selectFrom("games").select("time_owed").where("id", "=", gameId).executeTakeFirstOrThrow();
    if (game.time_owed === 0) {
      const history = await cardsSince(tx, gameId, revisable(state, null, null));
      return ["deadline", expire(state, { ...world, history })];
    }
    await tx.updateTable("games").set({ time_owed: 0 }).where("id", "=", gameId).execute();
    return ["outage", shiftDeadlines(state, world, game.time_owed)];
  }

  /** One transaction. Returns how many decisions are open if the game is still due after it, and otherwise null. */
  async function step(gameId: string): Promise<number | null> {
    const left = await games.write(gameId, async (tx, state) => {
      const [cause, result] = await decideFor(tx, gameId, state);
      const deadline = nextDeadline(result.state);
      const answer = deadline !== null && deadline <= now() ? Object.keys(result.state.decisions).length : null;
      if (result.events.length > 0) return { answer, change: { cause, memberId: null, key: null, result } };
      await tx.updateTable("games").set({ deadline }).where("id", "=", gameId).execute();
      return { answer, change: null };
    });
    return typeof left === "number" ? left : null;
  }

  /** One game's fault must not hold up the rest, so it waits twice as long each time. A command in it ends the wait. */
  async function putOff(gameId: string, error: unknown): Promise<void> {
    log.error({ err: error, gameId }, "deadline failed");
    const wait = Math.min(DAY, Math.max(FIRST_RETRY, 2 * (waits.get(gameId) ?? 0)));
    waits.set(gameId, wait);
    const game = db.updateTable("games").where("id", "=", gameId);
    await game
      .set({ deadline: now() + wait })
      .where("deadline", "<=", now())
      .execute();
  }

  /** Games take turns, a transaction each, and requests are let in between. */
  async function settle(gameIds: readonly string[], once = false): Promise<void> {
    const queue = gameIds.map((id) => ({ id, allowed: Infinity }));
    for (const { id, allowed } of queue) {
      try {
        if (allowed === 0) throw new Error("The game's decisions never settle");
        const left = await step(id);
        if (left === null) waits.delete(id);
        else if (!once) queue.push({ id, allowed: allowed === Infinity ? left + SPARE_TRANSACTIONS : allowed - 1 });
      } catch (error) {
        await putOff(id, error);
      }
      await setImmediate();
    }
  }

  return {
    isBehind: () => repaying || pulse.missed(),

    async keepTime() {
      // Nobody can answer while the site is full, so that time counts as an outage.
      full = (await services.quota.check("play")) !== null;
      if (full) return pulse.stop();
      repaying ||= pulse.missed();
      accounted = await pulse.beat();
      const owed = await dueGames().where("time_owed", "!=", 0).execute();
      await settle(
        owed.map(({ id }) => id),
        true,
      );
      repaying = false;
    },

    sweep: async () => settle(full ? [] : (await dueGames().execute()).map(({ id }) => id)),
  };
}
