import { type Kysely, sql } from "kysely";

/** Each index that a new entry is in costs its command a page of the disk. */
const STATEMENTS = [
  "drop index entries_pinned",
  "create index entries_pinned on entries (scene_id, position) where pinned = 1",
  "drop index entries_by_revision",
  "create index entries_by_revision on entries (game_id, revised_in) where revised_in > 0",
  "drop index entry_readers_by_author",
  "drop index entry_readers_in_order",
  "create index entry_readers_in_order on entry_readers (scene_id, reader_id, position, author_id)",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
