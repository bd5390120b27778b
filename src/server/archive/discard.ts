import { setImmediate } from "node:timers/promises";
import type { Db } from "../db/tables.ts";
import { lockGame, transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { entriesIn } from "../store/entries.ts";
import { storeEntries } from "../store/filing.ts";
import { storeText } from "../store/page-texts.ts";

// Deleting overwrites what it frees, so it goes in short transactions, and requests are let in between them.

const STEPS_A_SWEEP = 100;
const ENTRIES_AT_ONCE = 20;
const LOG_ROWS_AT_ONCE = 200;
const FILES_AT_ONCE = 2;

/** Deletes a little, and says whether that was the last. */
type Step = (tx: Db, gameId: string) => Promise<boolean>;

/** Removes more of what ended or lapsed imports have left, and of the games that the owner has deleted. */
export async function sweepDiscarded({ db, clock, quota }: Services): Promise<void> {
  const now = clock();
  const lapsed = await db.selectFrom("imports").select("game_id").where("expires_at", "<=", now).execute();
  for (const { game_id: gameId } of lapsed) await repeat(db, gameId, (tx) => dropImport(tx, gameId, now));
  const discarded = await db.selectFrom("discarded_games").select("game_id").execute();
  for (const { game_id: gameId } of discarded) if (await repeat(db, gameId, dropGame)) quota.forget();
  if (lapsed.length > 0) quota.forget();
}

async function repeat(db: Db, gameId: string, step: Step): Promise<boolean> {
  for (let steps = 0; steps < STEPS_A_SWEEP; steps += 1) {
    if (await transact(db, (tx) => step(tx, gameId))) return true;
    await setImmediate();
  }
  return false;
}

async function dropImport(tx: Db, gameId: string, now: number): Promise<boolean> {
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
  if (!claimed) return true;
  const some = tx.selectFrom("import_pieces").select("number").where("game_id", "=", gameId).limit(FILES_AT_ONCE);
  const pieces = tx.deleteFrom("import_pieces").where("game_id", "=", gameId).where("number", "in", some);
  if ((await pieces.executeTakeFirst()).numDeletedRows > 0) return false;

  if (claimed.status !== "done") await tx.insertInto("discarded_games").values({ game_id: gameId }).execute();
  await tx.deleteFrom("imports").where("game_id", "=", gameId).execute();
  return true;
}

async function dropGame(tx: Db, gameId: string): Promise<boolean> {
  await lockGame(tx, gameId);
  for (const drop of [dropEntries, dropParts, dropPictures, dropLog, dropMember])
    if (!(await drop(tx, gameId))) return false;
  await tx.deleteFrom("links").where("kind", "=", "invitation").where("subject_id", "=", gameId).execute();
  for (const table of ["notes", "webhooks", "relays", "snapshots", "discarded_games"] as const)
    await tx.deleteFrom(table).where("game_id", "=", gameId).execute();
  await tx.deleteFrom("games").where("id", "=", gameId).execute();
  return true;
}

async function dropEntries(tx: Db, gameId: string): Promise<boolean> {
  const entries = tx.selectFrom("entries").select(["id", "format", "body"]).where("game_id", "=", gameId);
  const rows = await entries.limit(ENTRIES_AT_ONCE).execute();
  await storeEntries(tx, gameId, { added: [], changed: [], deleted: entriesIn(rows) }, 0);
  for (const { id } of rows) await tx.deleteFrom("entries").where("id", "=", id).execute();
  return rows.length === 0;
}

async function dropParts(tx: Db, gameId: string): Promise<boolean> {
  const rows = await tx
    .selectFrom("page_parts")
    .select("id")
    .where("game_id", "=", gameId)
    .limit(ENTRIES_AT_ONCE)
    .execute();
  for (const { id } of rows) await storeText(tx, gameId, { partId: id, document: null });
  return rows.length === 0;
}

async function dropPictures(tx: Db, gameId: string): Promise<boolean> {
  const some = tx.selectFrom("pictures").select("id").where("game_id", "=", gameId).limit(FILES_AT_ONCE);
  return (await tx.deleteFrom("pictures").where("id", "in", some).executeTakeFirst()).numDeletedRows === 0n;
}

async function dropLog(tx: Db, gameId: string): Promise<boolean> {
  const some = tx.selectFrom("game_log").select("version").where("game_id", "=", gameId).orderBy("version", "desc");
  const rows = tx.deleteFrom("game_log").where("game_id", "=", gameId);
  return (await rows.where("version", "in", some.limit(LOG_ROWS_AT_ONCE)).executeTakeFirst()).numDeletedRows === 0n;
}

async function dropMember(tx: Db, gameId: string): Promise<boolean> {
  const member = await tx.selectFrom("members").select("id").where("game_id", "=", gameId).limit(1).executeTakeFirst();
  if (!member) return true;
  for (const table of ["visits", "read_marks", "unread_spans", "drafts", "alerts", "follows"] as const)
    await tx.deleteFrom(table).where("member_id", "=", member.id).execute();
  await tx.deleteFrom("members").where("id", "=", member.id).execute();
  return false;
}
