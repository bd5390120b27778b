import type { Kysely } from "kysely";
import { ADDRESS, upgradeAudience } from "../upgrade/readers.ts";

/** The columns that it touches, as they stand at this point. */
type Tables = {
  entries: { id: string; scene_id: string; position: number; audience: string; body: string | null };
  entry_readers: { scene_id: string; reader_id: string; position: number; author_id: string };
  picture_uses: { entry_id: string; audience: string };
  post_versions: { entry_id: string; document: string };
  quotes: { source_id: string; entry_id: string };
  links: { kind: string; subject_id: string; label: string; created_at: number; revoked: number };
  game_log: { game_id: string; cause: string; at: number };
};

const BATCH = 200;
const QUOTE = /"entryId":"([\w-]+)"/g;

export async function up(untyped: Kysely<unknown>): Promise<void> {
  await untyped.schema
    .createTable("unread_spans")
    .addColumn("member_id", "text", (column) => column.notNull().references("members.id").onDelete("cascade"))
    .addColumn("scene_id", "text", (column) => column.notNull())
    .addColumn("renewed", "integer", (column) => column.notNull())
    .addColumn("first", "integer", (column) => column.notNull())
    .addColumn("last", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("unread_spans_key", ["member_id", "scene_id", "renewed", "first"])
    .execute();
  await untyped.schema
    .createTable("quotes")
    .addColumn("source_id", "text", (column) => column.notNull())
    .addColumn("entry_id", "text", (column) => column.notNull().references("entries.id").onDelete("cascade"))
    .addPrimaryKeyConstraint("quotes_key", ["source_id", "entry_id"])
    .execute();
  await untyped.schema.createIndex("quotes_by_entry").on("quotes").column("entry_id").execute();

  const db = untyped as Kysely<Tables>;
  await indexReaders(db);
  await indexQuotes(db);
  await closeInvitations(db);
}

/** Files each whisper that held an address under the key that its reader now has. */
async function indexReaders(db: Kysely<Tables>): Promise<void> {
  const whispers = await db
    .selectFrom("entries")
    .select(["id", "scene_id", "position", "audience"])
    .where("audience", "like", `%${ADDRESS}%`)
    .execute();
  for (const { id, scene_id, position, audience: column } of whispers) {
    const old = JSON.parse(column) as string[];
    const { audience: readerIds, handOvers = {} } = upgradeAudience(old);
    const keys = new Map(Object.entries(handOvers).map(([id, handOver]) => [ADDRESS + handOver, `${id}/${handOver}`]));
    const audience = JSON.stringify([...readerIds, ...keys.values()]);
    await db.updateTable("entries").set({ audience }).where("id", "=", id).execute();
    await db
      .updateTable("picture_uses")
      .set({ audience })
      .where((where) => where.and({ entry_id: id, audience: column }))
      .execute();
    for (const address of old.filter((reader) => reader.startsWith(ADDRESS))) {
      const [row, key] = [{ scene_id, reader_id: address, position }, keys.get(address)];
      await (key === undefined
        ? db.deleteFrom("entry_readers").where((where) => where.and(row))
        : db
            .updateTable("entry_readers")
            .set({ reader_id: key })
            .where((where) => where.and(row))
      ).execute();
    }
  }
}

/** Notes the quotes of every post, and of its earlier texts. */
async function indexQuotes(db: Kysely<Tables>): Promise<void> {
  const pattern = '%"blockquote"%';
  const quoting = await db
    .selectFrom("entries")
    .select("id")
    .where("body", "like", pattern)
    .union(db.selectFrom("post_versions").select("entry_id as id").where("document", "like", pattern))
    .execute();
  for (let start = 0; start < quoting.length; start += BATCH) {
    const ids = quoting.slice(start, start + BATCH).map(({ id }) => id);
    const texts = await db
      .selectFrom("entries")
      .select(["id", "body"])
      .where("id", "in", ids)
      .unionAll(
        db.selectFrom("post_versions").select(["entry_id as id", "document as body"]).where("entry_id", "in", ids),
      )
      .execute();
    for (const { id, body } of texts) {
      for (const [, sourceId = ""] of body?.matchAll(QUOTE) ?? []) {
        await db
          .insertInto("quotes")
          .values({ source_id: sourceId, entry_id: id })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    }
  }
}

/** Those that a GM made before she handed over the chair. */
async function closeInvitations(db: Kysely<Tables>): Promise<void> {
  const handOvers = await db
    .selectFrom("game_log")
    .select(["game_id", "at"])
    .where("cause", "=", "hand-chair")
    .execute();
  for (const { game_id, at } of handOvers) {
    await db
      .updateTable("links")
      .set({ revoked: 1, label: "" })
      .where((where) => where.and({ kind: "invitation", subject_id: game_id }))
      .where("created_at", "<=", at)
      .execute();
  }
}
