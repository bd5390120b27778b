import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("post_versions").addColumn("speaker", "text").execute();
  await db.schema.alterTable("members").addColumn("nudged_at", "bigint").execute();
  await db.schema.alterTable("members").addColumn("posted_at", "bigint").execute();
  await sql`update members set posted_at = (
    select max(game_log.at) from game_log
    where game_log.game_id = members.game_id and game_log.member_id = members.id and cause = 'write-post'
  )`.execute(db);
}
