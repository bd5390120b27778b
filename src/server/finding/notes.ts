import type { Notes, SavedNotes } from "../../contract/site/finding.ts";
import type { Db } from "../db/tables.ts";
import type { Seat } from "../store/seats.ts";

export async function notesOf(db: Db, { accountId, gameId }: Seat): Promise<Notes> {
  const row = await db
    .selectFrom("notes")
    .select(["text", "revision"])
    .where("account_id", "=", accountId)
    .where("game_id", "=", gameId)
    .executeTakeFirst();
  return row ?? { text: "", revision: 0 };
}

/** Never writes over a revision that its sender has not seen. */
export async function saveNotes(db: Db, seat: Seat, { text, revision }: Notes): Promise<SavedNotes> {
  const next = { text, revision: revision + 1 };
  const saved = await db
    .insertInto("notes")
    .values({ account_id: seat.accountId, game_id: seat.gameId, text, revision: 1 })
    .onConflict((conflict) =>
      conflict.columns(["account_id", "game_id"]).doUpdateSet(next).where("notes.revision", "=", revision),
    )
    .returning(["text", "revision"])
    .executeTakeFirst();
  return saved ? { ...saved, saved: true } : { ...(await notesOf(db, seat)), saved: false };
}
