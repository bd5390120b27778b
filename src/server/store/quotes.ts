import type { Document } from "../../contract/story/document.ts";
import { quotedIn } from "../../referee/text/document.ts";
import { type Entry, withoutQuote } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { entriesIn } from "./entries.ts";

/** A quote that an edit takes out stays noted, since the post's history still holds it. */
export async function indexQuotes(tx: Db, entry: Entry): Promise<void> {
  const sourceIds = entry.kind === "post" ? quotedIn(entry.document) : [];
  if (sourceIds.length === 0) return;
  await tx
    .insertInto("quotes")
    .values(sourceIds.map((id) => ({ source_id: id, entry_id: entry.id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Does not check who may see them: they go only to the table. */
export async function postsQuoting(db: Db, gameId: string, postIds: readonly string[]): Promise<Entry[]> {
  const rows = await db
    .selectFrom("quotes")
    .innerJoin("entries", "entries.id", "quotes.entry_id")
    .select(["format", "body"])
    .distinct()
    .where("source_id", "in", postIds)
    .where("game_id", "=", gameId)
    .execute();
  return entriesIn(rows);
}

/** Takes a withdrawn whisper out of the earlier texts of the posts that have quoted it. */
export async function dropQuotesFromHistory(tx: Db, postId: string): Promise<void> {
  const versions = await tx
    .selectFrom("quotes")
    .innerJoin("post_versions", "post_versions.entry_id", "quotes.entry_id")
    .select(["quotes.entry_id", "number", "document"])
    .where("source_id", "=", postId)
    .execute();
  for (const { document, ...key } of versions) {
    await tx
      .updateTable("post_versions")
      .set({ document: JSON.stringify(withoutQuote(JSON.parse(document) as Document, postId)) })
      .where((where) => where.and(key))
      .execute();
  }
}
