import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("pictures")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
    .addColumn("member_id", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .execute();
  await schema
    .createIndex("pictures_by_uploader")
    .on("pictures")
    .columns(["game_id", "member_id", "created_at"])
    .execute();

  await schema
    .createTable("picture_uses")
    .addColumn("picture_id", "text", (column) => column.notNull())
    .addColumn("entry_id", "text", (column) => column.notNull().references("entries.id"))
    .addColumn("scene_id", "text", (column) => column.notNull())
    .addColumn("audience", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("picture_uses_key", ["entry_id", "picture_id"])
    .execute();
  await schema
    .createIndex("picture_uses_by_picture")
    .on("picture_uses")
    .columns(["picture_id", "scene_id", "audience"])
    .execute();

  await schema
    .createTable("drafts")
    .addColumn("member_id", "text", (column) => column.notNull())
    .addColumn("scene_id", "text", (column) => column.notNull())
    .addColumn("purpose", "text", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("body", "text")
    .addPrimaryKeyConstraint("drafts_key", ["member_id", "scene_id", "purpose"])
    .execute();
}
