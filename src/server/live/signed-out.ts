import type { Services } from "../http/services.ts";

/** Well within what a database lets a statement bind. */
const AT_ONCE = 1_000;

/** Ends the streams of those of these sessions that no longer exist. */
export async function dropSignedOut({ db, streams }: Services, sessionIds: readonly string[]): Promise<void> {
  for (let from = 0; from < sessionIds.length; from += AT_ONCE) {
    const asked = sessionIds.slice(from, from + AT_ONCE);
    const rows = await db.selectFrom("sessions").select("token_hash").where("token_hash", "in", asked).execute();
    const alive = new Set(rows.map((row) => row.token_hash));
    if (alive.size < asked.length) streams.endSessions(asked.filter((id) => !alive.has(id)));
  }
}
