import { LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { LibraryEntry } from "../../contract/library/entry.ts";
import { GM_KINDS, type LibraryKind, startsHidden } from "../../contract/library/kinds.ts";
import { fold, wordsOf } from "../../referee/text/fold.ts";
import { proseOf } from "../../referee/text/prose.ts";
import type { Db, Tables } from "../db/tables.ts";

/** Rows written or read at a time, before other games get their turn at the database. */
const BATCH = 100;

/** The columns that follow from an entry. */
export type Content = Pick<Tables["library_entries"], "kind" | "bytes" | "name_words" | "words" | "details">;

export function contentOf(entry: LibraryEntry): Content {
  const { kind } = entry;
  const details = JSON.stringify(kind === "cypher" || kind === "artifact" ? { ...entry.details, kind } : entry.details);
  const words = new Set(wordsOf(`${entry.details.name} ${proseOf(entry)}`));
  return {
    kind,
    bytes: Buffer.byteLength(details),
    name_words: nameKey(entry.details.name),
    words: ` ${[...words].join(" ")}`,
    details,
  };
}

/** What a name is compared and sorted by. Each word follows a space, so that its beginning can be searched for. */
export function nameKey(name: string): string {
  return ` ${wordsOf(name).join(" ") || fold(name)}`;
}

export function entryIn({ kind, details }: Pick<Content, "kind" | "details">): LibraryEntry {
  return { kind, details: JSON.parse(details) };
}

export function hiddenFlag(kind: LibraryKind, hidden = startsHidden(kind)): 0 | 1 {
  return hidden || GM_KINDS.includes(kind) ? 1 : 0;
}

const FULL: Refusal = {
  code: "library-full",
  params: { limit: LIMITS.libraryEntries, megabytes: LIMITS.libraryBytes / MEGABYTE },
};

/** Whether an account's library may grow by so much. The limits keep its file within what an import takes. */
export async function checkRoom(db: Db, accountId: string, entries: number, bytes: number): Promise<Refusal | null> {
  if (entries === 0 && bytes <= 0) return null;
  const held = await db
    .selectFrom("library_entries")
    .select(({ fn }) => [fn.countAll().as("entries"), fn.sum("bytes").as("bytes")])
    .where("account_id", "=", accountId)
    .executeTakeFirstOrThrow();
  const fits =
    Number(held.entries) + entries <= LIMITS.libraryEntries && Number(held.bytes) + bytes <= LIMITS.libraryBytes;
  return fits ? null : FULL;
}

export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
