import { type Clock, SECOND } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { lockName, transact } from "../db/transactions.ts";

// Every serving process writes down the time now and then. A long gap in that record is time in which nobody could play:
// the site was stopped or killed, its machine slept, its database was full or out of reach, a backup was restored, or the clock
// jumped. Whoever finds the gap notes it, in the same transaction, against each game that has a deadline.

const BEAT_EVERY = 10 * SECOND;
/** A shorter gap is a restart or a busy moment, and not worth moving every deadline for. */
const LONGEST_GAP = 30 * SECOND;

interface Pulse {
  /** Whether the clock is so far from this process's last beat that deadlines may have to move. */
  missed(): boolean;
  /** Beats if it is time to. Returns the moment up to which all time has been accounted for. */
  beat(): Promise<number>;
  /** Nobody can play from now until the next beat, although the process runs. */
  stop(): void;
}

/** With `skipsServed`, a jump of the clock is no outage. Tests set it, since they pass time by moving the clock. */
export function createPulse(db: Db, clock: Clock, skipsServed: boolean): Pulse {
  let last: number | null = null;
  const missedAt = (now: number): boolean =>
    last === null || now < last - LONGEST_GAP || (now > last + LONGEST_GAP && !skipsServed);

  return {
    missed: () => missedAt(clock()),

    stop() {
      last = null;
    },

    async beat() {
      const now = clock();
      if (last !== null && Math.abs(now - last) < BEAT_EVERY) return now;
      last = await transact(db, async (tx) => {
        await lockName(tx, "pulse");
        const at = clock();
        await record(tx, at, missedAt(at));
        return at;
      });
      return last;
    },
  };
}

/** Only a process that has itself missed a beat looks for a gap. Otherwise two with different clocks would always find one. */
async function record(tx: Db, now: number, missed: boolean): Promise<void> {
  const previous = await tx.selectFrom("pulse").select("at").executeTakeFirst();
  const gap = now - (previous?.at ?? now);
  const lost = missed && Math.abs(gap) > LONGEST_GAP;
  if (lost) {
    await tx
      .updateTable("games")
      .set((row) => ({ time_owed: row("time_owed", "+", gap), deadline: 0 }))
      .where("deadline", "is not", null)
      .execute();
  }
  if (!previous) await tx.insertInto("pulse").values({ id: 1, at: now }).execute();
  else if (lost || gap > 0) await tx.updateTable("pulse").set({ at: now }).execute();
}
