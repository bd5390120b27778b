import type { Db } from "../db/tables.ts";
import { transact } from "../db/transactions.ts";
import type { Services } from "../services.ts";
import { entriesIn } from "../timeline/entries.ts";
import { storeEntries } from "../timeline/store.ts";

const ENTRIES_AT_ONCE = 200;
const FILES_AT_ONCE = 8;

/** Removes a little more of what each ended or lapsed import has left, so that no sweep lasts long. */
export async function sweepImports({ db, clock }: Services): Promise<void> {
  const now = clock();
  const lapsed = await db.selectFrom("imports").select("game_id").where("expires_at", "<=", now).execute();
  for (const { game_id: gameId } of lapsed) {
    await transact(db, async (tx) => {
      const claimed = await tx
        .updateTable("imports")
        .set((row) => ({
          status: row
            .case("status")
            .when("done")
            .then("done" as const)
            .else("abandoned" as const)
            .end(),
        }))
        .where("game_id", "=", gameId)
        .where("expires_at", "<=", now)
        .returning("status")
        .executeTakeFirst();
      if (!claimed) return;
      const gone = (await dropPieces(tx, gameId)) && (claimed.status === "done" || (await dropGame(tx, gameId)));
      if (gone) await tx.deleteFrom("imports").where("game_id", "=", gameId).execute();
    });
  }
}

// Each of these says whether it has dropped the last.

async function dropPieces(tx: Db, gameId: string): Promise<boolean> {
  const some = tx.selectFrom("import_pieces").select("number").where("game_id", "=", gameId).limit(FILES_AT_ONCE);
  const pieces = tx.deleteFrom("import_pieces").where("game_id", "=", gameId).where("number", "in", some);
  return (await pieces.executeTakeFirst()).numDeletedRows < FILES_AT_ONCE;
}

async function dropGame(tx: Db, gameId: string): Promise<boolean> {
  const entries = tx.selectFrom("entries").select(["id", "format", "body"]).where("game_id", "=", gameId);
  const rows = await entries.limit(ENTRIES_AT_ONCE).execute();
  const deleted = entriesIn(rows);
  await storeEntries(tx, gameId, { added: [], changed: [], deleted }, 0);
  for (const { id } of rows) await tx.deleteFrom("entries").where("id", "=", id).execute();
  if (rows.length === ENTRIES_AT_ONCE) return false;

  const some = tx.selectFrom("pictures").select("id").where("game_id", "=", gameId).limit(FILES_AT_ONCE);
  const { numDeletedRows } = await tx.deleteFrom("pictures").where("id", "in", some).executeTakeFirst();
  if (numDeletedRows >= FILES_AT_ONCE) return false;
  await tx.deleteFrom("snapshots").where("game_id", "=", gameId).execute();
  await tx.deleteFrom("games").where("id", "=", gameId).execute();
  return true;
}
