import type { ColumnDefinitionBuilder, Kysely } from "kysely";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.notNull().primaryKey();
const required: Column = (column) => column.notNull();

function refersTo(table: string): Column {
  return (column) => column.notNull().references(`${table}.id`);
}

/** The row is deleted with the one that it refers to. */
function belongsTo(table: string): Column {
  return (column) => refersTo(table)(column).onDelete("cascade");
}

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...people(db), ...games(db), ...timelines(db)]) await statement.execute();
}

interface Statement {
  execute(): Promise<void>;
}

function people({ schema }: Kysely<unknown>): Statement[] {
  return [
    schema
      .createTable("accounts")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("folded_name", "text", (column) => column.notNull().unique())
      .addColumn("password_hash", "text", required)
      .addColumn("owner", "integer", required)
      .addColumn("created_at", "bigint", required),
    schema.createIndex("accounts_by_owner").on("accounts").column("owner"),
    schema
      .createTable("sessions")
      .addColumn("token_hash", "text", key)
      .addColumn("account_id", "text", belongsTo("accounts"))
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("sessions_by_account").on("sessions").column("account_id"),
    schema
      .createTable("links")
      .addColumn("id", "text", key)
      .addColumn("kind", "text", required)
      .addColumn("subject_id", "text", required)
      .addColumn("label", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("expires_at", "bigint", required)
      .addColumn("used_by", "text", (column) => column.references("accounts.id").onDelete("cascade"))
      .addColumn("revoked", "integer", required),
    schema.createIndex("links_by_subject").on("links").columns(["kind", "subject_id"]),
    schema
      .createTable("link_tokens")
      .addColumn("token_hash", "text", key)
      .addColumn("link_id", "text", belongsTo("links")),
    schema
      .createTable("requests")
      .addColumn("account_id", "text", belongsTo("accounts"))
      .addColumn("key", "text", required)
      .addColumn("fingerprint", "text", required)
      .addColumn("outcome", "text", required)
      .addColumn("created_at", "bigint", required)
      .addPrimaryKeyConstraint("requests_key", ["account_id", "key"]),
  ];
}

function games({ schema }: Kysely<unknown>): Statement[] {
  return [
    schema
      .createTable("games")
      .addColumn("id", "text", key)
      .addColumn("version", "integer", required)
      .addColumn("last_position", "integer", required)
      .addColumn("deadline", "bigint"),
    schema.createIndex("games_by_deadline").on("games").column("deadline"),
    schema
      .createTable("members")
      .addColumn("id", "text", key)
      .addColumn("game_id", "text", refersTo("games"))
      .addColumn("account_id", "text", (column) => column.references("accounts.id"))
      .addColumn("joined_at", "bigint", required)
      .addUniqueConstraint("members_seat", ["game_id", "account_id"]),
    schema.createIndex("members_by_account").on("members").column("account_id"),
    schema
      .createTable("game_log")
      .addColumn("game_id", "text", refersTo("games"))
      .addColumn("version", "integer", required)
      .addColumn("format", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("member_id", "text")
      .addColumn("cause", "text", required)
      .addColumn("events", "text", required)
      .addPrimaryKeyConstraint("game_log_key", ["game_id", "version"]),
    schema
      .createTable("snapshots")
      .addColumn("game_id", "text", refersTo("games"))
      .addColumn("version", "integer", required)
      .addColumn("format", "integer", required)
      .addColumn("state", "text", required)
      .addPrimaryKeyConstraint("snapshots_key", ["game_id", "version"]),
  ];
}

function timelines({ schema }: Kysely<unknown>): Statement[] {
  return [
    schema
      .createTable("entries")
      .addColumn("id", "text", key)
      .addColumn("game_id", "text", refersTo("games"))
      .addColumn("scene_id", "text", required)
      .addColumn("position", "integer", required)
      .addColumn("audience", "text", required)
      .addColumn("pinned", "integer", required)
      .addColumn("format", "integer", required)
      .addColumn("body", "text")
      .addUniqueConstraint("entries_order", ["scene_id", "position"]),
    schema.createIndex("entries_pinned").on("entries").columns(["scene_id", "pinned", "position"]),
    schema
      .createTable("entry_readers")
      .addColumn("scene_id", "text", required)
      .addColumn("reader_id", "text", required)
      .addColumn("position", "integer", required)
      .addColumn("author_id", "text", required),
    schema.createIndex("entry_readers_in_order").on("entry_readers").columns(["scene_id", "reader_id", "position"]),
    schema
      .createIndex("entry_readers_by_author")
      .on("entry_readers")
      .columns(["scene_id", "reader_id", "author_id", "position"]),
    schema
      .createTable("post_versions")
      .addColumn("entry_id", "text", refersTo("entries"))
      .addColumn("number", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("document", "text", required)
      .addColumn("note", "text", required)
      .addPrimaryKeyConstraint("post_versions_key", ["entry_id", "number"]),
    schema
      .createTable("read_marks")
      .addColumn("member_id", "text", refersTo("members"))
      .addColumn("scene_id", "text", required)
      .addColumn("position", "integer", required)
      .addPrimaryKeyConstraint("read_marks_key", ["member_id", "scene_id"]),
  ];
}
