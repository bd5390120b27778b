import { isDeepStrictEqual } from "node:util";
import { type Entry, type Result, stepNumbers } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { decodeEntry, FORMAT } from "../db/format.ts";
import { inserter, prepared, preparedWrite } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import { indexPages, unindexPages } from "./page-texts.ts";
import { indexPictures, reindexPictures } from "./picture-uses.ts";
import { dropQuotesFromHistory, indexQuotes } from "./quotes.ts";
import { keysOf, NO_AUTHOR, readersOf } from "./readers.ts";
import { eraseWords } from "./words.ts";

type Post = Extract<Entry, { kind: "post" }>;
type Columns = Pick<Tables["entries"], "audience" | "pinned" | "format" | "body" | "last_step">;

const insertEntry = inserter("entries");
const insertReader = inserter("entry_readers");
const findRow = prepared((tx, { id }: { id: string }) =>
  tx.selectFrom("entries").select(["position", "audience", "format", "body"]).where("id", "=", id),
);
const rewrite = preparedWrite((tx, { id, ...columns }: Columns & { id: string; revised_in: number }) =>
  tx
    .updateTable("entries")
    .set({ ...columns, unfiled: 1 })
    .where("id", "=", id),
);

/** New entries take the positions from `firstPosition` on. The others are noted as revised in `version`. */
export async function storeEntries(
  tx: Db,
  gameId: string,
  result: Pick<Result, "added" | "changed" | "deleted" | "narrowed"> & Partial<Pick<Result, "id">>,
  firstPosition: number,
  version = 0,
): Promise<void> {
  const pace = pacer();
  for (const [offset, entry] of result.added.entries()) await add(tx, gameId, entry, firstPosition + offset).then(pace);
  const withdrawn = [...result.deleted.filter(({ audience }) => audience !== "everyone"), ...(result.narrowed ?? [])];
  // A reply that changes only because the post that it quotes did has not been edited.
  for (const entry of result.changed) await change(tx, gameId, entry, version, entry.id === result.id).then(pace);
  const missing = new Set<string>();
  for (const entry of result.deleted) if (!(await remove(tx, gameId, entry, version))) missing.add(entry.id);
  for (const { id } of withdrawn) if (!missing.has(id)) await dropQuotesFromHistory(tx, id);
}

/** The member whose own words an entry is, if any. The narrator's may be posted by a player's roll. */
export function writerOf(entry: Entry): string | null {
  return entry.kind === "post" && entry.speaker.kind !== "narrator" ? entry.authorId : null;
}

function columnsOf(entry: Entry): Columns {
  const pinned = entry.kind === "post" && entry.pinned ? 1 : 0;
  const last_step = entry.kind === "post" ? null : Math.max(0, ...stepNumbers(entry));
  return { audience: JSON.stringify(keysOf(entry)), pinned, format: FORMAT, body: JSON.stringify(entry), last_step };
}

async function add(tx: Db, gameId: string, entry: Entry, position: number): Promise<void> {
  await insertEntry(tx, { id: entry.id, game_id: gameId, scene_id: entry.sceneId, position, ...columnsOf(entry) });
  await indexReaders(tx, entry, position);
  if (entry.kind !== "post") return;
  await indexPictures(tx, entry);
  await indexQuotes(tx, entry);
  await indexPages(tx, gameId, entry);
}

async function change(tx: Db, gameId: string, entry: Entry, version: number, edited: boolean): Promise<void> {
  const [row] = await findRow(tx, { id: entry.id });
  if (!row?.body) throw new Error("A deleted post cannot change");
  const columns = columnsOf(entry);
  await rewrite(tx, { id: entry.id, revised_in: version, ...columns });
  if (entry.kind !== "post" && columns.audience === row.audience) return;

  const old = decodeEntry(row.format, row.body);
  if (edited && old.kind === "post" && entry.kind === "post") await keepVersion(tx, old, entry);
  await indexQuotes(tx, entry);
  await reindexPictures(tx, entry);
  await unindexPages(tx, entry);
  await indexPages(tx, gameId, entry);
  if (isDeepStrictEqual(keysOf(old), keysOf(entry))) return;
  await unindexReaders(tx, old, row.position);
  await indexReaders(tx, entry, row.position);
}

/** False if this game has no such entry: a task names its outcome even after the GM has deleted that. */
async function remove(tx: Db, gameId: string, { id, kind }: Entry, version: number): Promise<boolean> {
  const row = await tx
    .selectFrom("entries")
    .selectAll()
    .where("game_id", "=", gameId)
    .where("id", "=", id)
    .executeTakeFirst();
  const old = row?.body ? decodeEntry(row.format, row.body) : null;
  if (!row || !old || old.kind !== kind) return false;
  const { position } = row;
  await tx.updateTable("entries").set({ body: null, pinned: 0, revised_in: version }).where("id", "=", id).execute();
  await tx.deleteFrom("picture_uses").where("entry_id", "=", id).execute();
  await eraseWords(tx, id);
  await tx.deleteFrom("post_versions").where("entry_id", "=", id).execute();
  await unindexPages(tx, old);
  await unindexReaders(tx, old, position);
  return true;
}

/** Gives an imported post, deleted or not, another position, which must be free. */
export async function moveEntry(tx: Db, id: string, position: number): Promise<void> {
  const row = await tx.selectFrom("entries").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  await tx.updateTable("entries").set({ position }).where("id", "=", id).execute();
  if (row.body === null) return;
  const entry = decodeEntry(row.format, row.body);
  await unindexReaders(tx, entry, row.position);
  await indexReaders(tx, entry, position);
}

async function indexReaders(tx: Db, entry: Entry, position: number): Promise<void> {
  const row = { scene_id: entry.sceneId, position, author_id: entry.authorId ?? NO_AUTHOR };
  for (const reader of readersOf(keysOf(entry))) await insertReader(tx, { ...row, reader_id: reader });
}

async function unindexReaders(tx: Db, entry: Entry, position: number): Promise<void> {
  await tx
    .deleteFrom("entry_readers")
    .where("scene_id", "=", entry.sceneId)
    .where("reader_id", "in", readersOf(keysOf(entry)))
    .where("position", "=", position)
    .execute();
}

/** Keeps a post's old text and speaker, if either has changed. */
async function keepVersion(tx: Db, old: Post, post: Post): Promise<void> {
  const document = JSON.stringify(old.document);
  const speaker = isDeepStrictEqual(old.speaker, post.speaker) ? null : old.speaker.name;
  if (document === JSON.stringify(post.document) && old.note === post.note && speaker === null) return;
  const { last } = await tx
    .selectFrom("post_versions")
    .select(({ fn }) => fn.max<number | null>("number").as("last"))
    .where("entry_id", "=", old.id)
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("post_versions")
    .values({
      entry_id: old.id,
      number: (last ?? 0) + 1,
      at: old.editedAt ?? old.at,
      document,
      note: old.note,
      speaker,
    })
    .execute();
}
