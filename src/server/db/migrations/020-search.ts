import { type Kysely, PostgresAdapter, sql } from "kysely";

/** Every entry starts out unfiled, so the server fills the new index as it serves. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable("entries")
    .addColumn("unfiled", "integer", (column) => column.notNull().defaultTo(1))
    .execute();
  await sql`create index entries_unfiled on entries (game_id, position) where unfiled = 1`.execute(db);

  await schema.dropTable("entry_words").execute();
  await schema
    .createTable("entry_words")
    .addColumn("key", "integer", (column) => column.notNull().primaryKey())
    .addColumn("entry_id", "text", (column) => column.notNull().unique().references("entries.id").onDelete("cascade"))
    .addColumn("game_id", "text", (column) => column.notNull())
    .addColumn("words", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("entry_words_by_game").on("entry_words").columns(["game_id", "key"]).execute();

  const postgres = db.getExecutor().adapter instanceof PostgresAdapter;
  for (const statement of postgres ? POSTGRES : SQLITE) await sql.raw(statement).execute(db);
}

// Each word is indexed behind its game's id, so a search never meets the words of another game.

const POSTGRES = [
  // Every search reads the whole of the pending list, so it is kept at its shortest.
  `create index word_index on entry_words
   using gin (array_to_tsvector(string_to_array(ltrim(replace(words, ' ', ' ' || game_id)), ' ')))
   with (gin_pending_list_limit = 64)`,
];

const ADD = "insert into word_index (rowid, words) values (new.key, replace(new.words, ' ', ' ' || new.game_id));";
const REMOVE = `insert into word_index (word_index, rowid, words)
  values ('delete', old.key, replace(old.words, ' ', ' ' || old.game_id));`;

const SQLITE = [
  `create virtual table word_index using fts5 (words, content = '', detail = none, tokenize = "ascii tokenchars '-_#'")`,
  // Without it a deleted word is only marked as gone, and stays in the file.
  "insert into word_index (word_index, rank) values ('secure-delete', 1)",
  `create trigger words_added after insert on entry_words begin ${ADD} end`,
  `create trigger words_changed after update on entry_words begin ${REMOVE} ${ADD} end`,
  `create trigger words_removed after delete on entry_words begin ${REMOVE} end`,
];
