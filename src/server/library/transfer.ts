import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { PackedEntry } from "../../contract/formats/library-file.ts";
import { digest, newId } from "../common/random.ts";
import { pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { lockAccount } from "../store/seats.ts";
import { batchesOf, type Content, checkRoom, contentOf, entryIn, hiddenFlag } from "./rows.ts";

/** About what a row takes besides its details and its words. */
const ROW_BYTES = 500;

interface Arrival extends Content {
  readonly origin: string;
  readonly pack: string;
  readonly hidden: 0 | 1;
}

export interface Added {
  readonly added: number;
  /** Those that the library already had. It keeps them as they are. */
  readonly kept: number;
}

/**
 * Adds those of an import's entries that the account's library lacks, a few at a time so that no game waits. If they
 * would not all fit it adds none. Give it a whole import at once, outside any transaction.
 */
export async function addEntries(
  { db, quota }: Services,
  accountId: string,
  entries: readonly PackedEntry[],
): Promise<Added | Refusal> {
  const pace = pacer();
  const fresh = await newTo(db, accountId, entries);
  if (fresh.length === 0) return { added: 0, kept: entries.length };
  const stored = fresh.reduce((sum, { bytes, words }) => sum + bytes + words.length + ROW_BYTES, 0);
  const refusal =
    (await checkRoom(db, accountId, fresh.length, bytesOf(fresh))) ?? (await quota.take("growth", stored));
  if (refusal) return refusal;

  let added = 0;
  for (const batch of batchesOf(fresh)) {
    await pace();
    const outcome = await transact(db, (tx) => insert(tx, accountId, batch));
    if (isRefusal(outcome)) return outcome;
    added += outcome.length;
  }
  return { added, kept: entries.length - added };
}

/** The entries whose origin the library does not know, each once. */
export async function newTo(db: Db, accountId: string, entries: readonly PackedEntry[]): Promise<Arrival[]> {
  const pace = pacer();
  const known = new Set(await originsIn(db, accountId));
  // Entries of one pack may share a name and differ, and are then told apart by their order.
  const namesakes = new Map<string, Map<string, number>>();
  const fresh: Arrival[] = [];
  for (const { entry, pack, hidden, origin: given } of entries) {
    await pace();
    const content = contentOf(entry);
    const name = JSON.stringify([pack, content.kind, content.name_words]);
    const places = namesakes.get(name) ?? new Map<string, number>();
    const place = places.get(content.details) ?? places.size;
    namesakes.set(name, places.set(content.details, place));
    const origin = given ?? digest(name + place);
    if (!known.has(origin)) fresh.push({ ...content, origin, pack, hidden: hiddenFlag(entry.kind, hidden) });
    known.add(origin);
  }
  return fresh;
}

async function insert(tx: Db, accountId: string, batch: readonly Arrival[]): Promise<unknown[] | Refusal> {
  // Another import may have taken the room meanwhile, or brought the same entries.
  const refusal = (await lockAccount(tx, accountId)) ?? (await checkRoom(tx, accountId, batch.length, bytesOf(batch)));
  if (refusal) return refusal;
  return tx
    .insertInto("library_entries")
    .values(batch.map((row) => ({ ...row, id: newId(), account_id: accountId })))
    .onConflict((conflict) => conflict.columns(["account_id", "origin"]).doNothing())
    .returning("id")
    .execute();
}

function bytesOf(rows: readonly Content[]): number {
  return rows.reduce((sum, { bytes }) => sum + bytes, 0);
}

async function originsIn(db: Db, accountId: string): Promise<string[]> {
  const own = db.selectFrom("library_entries").select("origin").where("account_id", "=", accountId);
  return (await own.orderBy("origin").execute()).map(({ origin }) => origin);
}

/** An account's whole library, for its file. What the site shares is the site's affair, and is not said. */
export async function* allEntries(db: Db, accountId: string): AsyncGenerator<PackedEntry> {
  const pace = pacer();
  for (const origins of batchesOf(await originsIn(db, accountId))) {
    await pace();
    const rows = await db
      .selectFrom("library_entries")
      .select(["origin", "pack", "kind", "hidden", "details"])
      .where("account_id", "=", accountId)
      .where("origin", "in", origins)
      .orderBy("origin")
      .execute();
    for (const row of rows) yield { entry: entryIn(row), pack: row.pack, hidden: row.hidden === 1, origin: row.origin };
  }
}
