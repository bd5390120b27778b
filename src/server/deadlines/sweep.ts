import { setImmediate } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { expire } from "../../table/index.ts";
import { type Services, worldOf } from "../services.ts";
import { MINUTE } from "../time.ts";

const RETRY_AFTER = 5 * MINUTE;

/** Applies every default that is due. Each fires once: it is decided anew in the transaction that moves the deadline. */
export async function sweepDeadlines(services: Services, log: FastifyBaseLogger): Promise<void> {
  const { db, clock, games } = services;
  const due = await db.selectFrom("games").select("id").where("deadline", "<=", clock()).orderBy("deadline").execute();
  for (const { id } of due) {
    try {
      await games.write(id, async (_, state) => {
        const result = expire(state, worldOf(services));
        const change = { cause: "deadline", memberId: null, key: null, result };
        return { answer: null, change: result.events.length > 0 ? change : null };
      });
    } catch (error) {
      // One game's fault must not hold up the deadlines of the rest.
      log.error({ err: error, gameId: id }, "deadline failed");
      await db
        .updateTable("games")
        .set({ deadline: clock() + RETRY_AFTER })
        .where("id", "=", id)
        .where("deadline", "<=", clock())
        .execute();
    }
    // Lets requests in between games, after a long time down.
    await setImmediate();
  }
}
