import type { Kysely } from "kysely";

interface Tables {
  entries: { id: string; game_id: string; body: string | null };
  page_posts: { game_id: string; page_id: string; entry_id: string };
}

const ROWS_AT_ONCE = 200;

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable("page_parts")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("words", "text", (column) => column.notNull())
    .addColumn("document", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("page_parts_key", ["game_id", "id"])
    .execute();
  await schema
    .createTable("page_links")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
    .addColumn("part_id", "text", (column) => column.notNull())
    .addColumn("page_id", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("page_links_key", ["game_id", "part_id", "page_id"])
    .execute();
  await schema.createIndex("page_links_by_page").on("page_links").columns(["game_id", "page_id"]).execute();
  await schema
    .createTable("page_posts")
    .addColumn("entry_id", "text", (column) => column.notNull().references("entries.id"))
    .addColumn("page_id", "text", (column) => column.notNull())
    .addColumn("game_id", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("page_posts_key", ["entry_id", "page_id"])
    .execute();
  await schema.createIndex("page_posts_by_page").on("page_posts").columns(["game_id", "page_id"]).execute();
  await indexSpeakers(db.withTables<{ [Name in keyof Tables]: Tables[Name] }>());
}

/** An NPC appears in all that it has already said. */
async function indexSpeakers(db: Kysely<Tables>): Promise<void> {
  const spoken = db.selectFrom("entries").select(["id", "game_id", "body"]).where("body", "like", '%"kind":"npc"%');
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows: Tables["entries"][] = await spoken.where("id", ">", after).orderBy("id").limit(ROWS_AT_ONCE).execute();
    const posts = rows.flatMap(({ id, game_id, body }) => {
      const { kind, speaker } = JSON.parse(body ?? "{}");
      return kind === "post" && speaker.kind === "npc" && speaker.id
        ? { entry_id: id, game_id, page_id: speaker.id }
        : [];
    });
    if (posts.length > 0) await db.insertInto("page_posts").values(posts).execute();
    after = rows.at(-1)?.id;
  }
}
