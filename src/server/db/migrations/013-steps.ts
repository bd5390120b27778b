import { type Kysely, sql } from "kysely";

/** Lets a correction find the older cards that have done something since the action that it corrects. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("entries")
    .addColumn("last_step", "integer", (column) => column.defaultTo(0))
    .execute();
  await schema
    .createIndex("entries_by_step")
    .on("entries")
    .columns(["game_id", "last_step"])
    .where(sql.ref("last_step"), ">", sql.lit(0))
    .execute();
}
