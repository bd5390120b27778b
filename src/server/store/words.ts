import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { isRolled } from "../../referee/options/entries.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { type Entry, ONLOOKER, textOf, viewEntry } from "../../table/index.ts";
import { MINUTE } from "../common/time.ts";
import { decodeEntry } from "../db/format.ts";
import { isShared } from "../db/postgres.ts";
import type { Db, Tables } from "../db/tables.ts";
import { lockGame, lockName, transact } from "../db/transactions.ts";

// An entry is stored `unfiled`, and is so again whenever it changes, which costs its command no statement. Afterwards it is
// filed here, in a batch, as one row of its folded words, each after a space. Nothing in that row depends on the entry's
// position, scene or readers.

/** A batch ends at whichever comes first, which bounds how long a command can wait for one. */
const BATCH_ROWS = 100;
const BATCH_BYTES = 150_000;
const BATCHES_A_SWEEP = 25;

/** The literal is what lets the partial index be used. */
const UNFILED = sql<boolean>`unfiled = 1`;

/** The chore that files some of what is waiting, in any game. */
export async function fileWords(db: Db): Promise<void> {
  if (!(await hasUnfiled(db))) return;
  for (let left = BATCHES_A_SWEEP; left > 0 && (await transact(db, fileBatch)); left -= 1) await setImmediate();
}

/** Files all that a game has written so far. Its commands go on between the batches. */
export async function fileGame(db: Db, gameId: string): Promise<void> {
  if (!(await hasUnfiled(db, gameId))) return;
  const next = async (tx: Db): Promise<boolean> => {
    // Otherwise the batch would pass over an entry that a command is changing.
    await lockGame(tx, gameId);
    return fileBatch(tx, gameId);
  };
  while (await transact(db, next)) await setImmediate();
}

/** At once, since a deleted post must not wait to be gone. The row stays so that it still works as a cursor. */
export async function eraseWords(tx: Db, entryId: string): Promise<void> {
  await tx.updateTable("entry_words").set({ words: "" }).where("entry_id", "=", entryId).execute();
}

async function hasUnfiled(db: Db, gameId?: string): Promise<boolean> {
  const first = db.selectFrom("entries").select("id").where(UNFILED).orderBy("game_id").orderBy("position").limit(1);
  return (await (gameId === undefined ? first : first.where("game_id", "=", gameId)).execute()).length > 0;
}

/** Says whether there may be more. */
async function fileBatch(tx: Db, gameId?: string): Promise<boolean> {
  await lockName(tx, "filing");
  let waiting = tx
    .selectFrom("entries")
    .select(["id", sql<number | null>`octet_length(body)`.as("bytes")])
    .where(UNFILED)
    .orderBy("game_id")
    .orderBy("position")
    .limit(BATCH_ROWS);
  if (gameId !== undefined) waiting = waiting.where("game_id", "=", gameId);
  // It never waits for a row while it holds others, so it cannot deadlock with a command.
  const rows = await (isShared(tx) ? waiting.forNoKeyUpdate().skipLocked() : waiting).execute();

  const ids: string[] = [];
  let room = BATCH_BYTES;
  for (const { id, bytes } of rows) {
    if (room <= 0) break;
    ids.push(id);
    room -= bytes ?? 0;
  }
  if (ids.length > 0) await file(tx, ids);
  return room <= 0 || ids.length === BATCH_ROWS;
}

async function file(tx: Db, ids: readonly string[]): Promise<void> {
  const stored = await tx
    .selectFrom("entries")
    .leftJoin("entry_words as filed", "filed.entry_id", "entries.id")
    .select(["id", "entries.game_id", "format", "body", "key", "words"])
    .where("id", "in", ids)
    .orderBy("position")
    .execute();
  const nextKey = keyGiver(tx);
  const rows: Tables["entry_words"][] = [];
  for (const row of stored) {
    const filing = filingOf(row);
    if (filing === null || filing.words === row.words) continue;
    const key = row.key ?? (await nextKey(filing.at));
    rows.push({ key, entry_id: row.id, game_id: row.game_id, words: filing.words });
  }
  // FTS5 starts a new segment at each statement, and at each key that is lower than the last.
  if (rows.length > 0)
    await tx
      .insertInto("entry_words")
      .values(rows.sort((one, other) => one.key - other.key))
      .onConflict((conflict) => conflict.column("key").doUpdateSet(({ ref }) => ({ words: ref("excluded.words") })))
      .execute();
  await tx.updateTable("entries").set({ unfiled: 0 }).where("id", "in", ids).execute();
}

/** Null for an entry that is deleted, or so damaged that it would stop all others from being filed. Its scene reports that. */
function filingOf({ format, body }: Pick<Tables["entries"], "format" | "body">): { at: number; words: string } | null {
  if (body === null) return null;
  try {
    const entry = decodeEntry(format, body);
    return { at: entry.at, words: wordsIn(entry) };
  } catch {
    return null;
  }
}

const KEYS_A_MINUTE = 2 ** 16;
const LAST_MINUTE = 2 ** 36;

/** Keys go by date, and within a minute by the order of filing, so a post that is brought in late is found in its time. */
function keyGiver(tx: Db): (at: number) => Promise<number> {
  const latest = new Map<number, number>();

  async function latestStored(first: number): Promise<number> {
    const keys = tx.selectFrom("entry_words").select("key").orderBy("key", "desc").limit(1);
    const [row] = await keys
      .where("key", ">=", first)
      .where("key", "<", first + KEYS_A_MINUTE)
      .execute();
    return row?.key ?? first;
  }

  return async (at) => {
    const minute = Math.min(Math.floor(at / MINUTE), LAST_MINUTE);
    for (let first = minute * KEYS_A_MINUTE; ; first += KEYS_A_MINUTE) {
      const last = latest.get(first) ?? (await latestStored(first));
      const full = last + 1 === first + KEYS_A_MINUTE;
      latest.set(first, full ? last : last + 1);
      if (!full) return last + 1;
    }
  };
}

/** These keep a word and a row within what a `tsvector` holds. No post has as many words. */
const LONGEST_WORD = 64;
const MOST_WORDS = 26_000;
const MOST_LETTERS = 160_000;

/** A word as it is filed, and so as it must be asked for. */
export function clipped(word: string): string {
  return word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join("") : word;
}

/** A roll is also filed under a word that nobody can type. That of any roll begins those of each character's. */
export function rollWord(characterId: string | undefined): string {
  return characterId === undefined ? "#" : `#${Buffer.from(characterId).toString("hex")}#`;
}

function wordsIn(entry: Entry): string {
  const card = viewEntry(entry, ONLOOKER);
  const roll = isRolled(card) ? [rollWord(card.characterId ?? undefined)] : [];
  const words = [...new Set(wordsOf(textOf(card)).map(clipped))].slice(0, MOST_WORDS);
  return ["", ...roll, ...words].join(" ").slice(0, MOST_LETTERS).trimEnd();
}
