import { LIMITS } from "../../contract/common/limits.ts";
import type { Document } from "../../contract/story/document.ts";
import { pagesIn, plainText } from "../../referee/text/document.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import type { Entry, PartText } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";

// The texts of the codex's parts, and the indexes of what links to each page. Nothing here checks who may read them.

export async function storeText(tx: Db, gameId: string, { partId, document }: PartText): Promise<void> {
  await tx.deleteFrom("page_links").where("game_id", "=", gameId).where("part_id", "=", partId).execute();
  await tx.deleteFrom("page_parts").where("game_id", "=", gameId).where("id", "=", partId).execute();
  if (!document) return;
  const words = ["", ...new Set(wordsOf(plainText(document)))].join(" ");
  await tx
    .insertInto("page_parts")
    .values({ game_id: gameId, id: partId, words, document: JSON.stringify(document) })
    .execute();
  const links = linksIn(document).map((id) => ({ game_id: gameId, part_id: partId, page_id: id }));
  if (links.length > 0) await tx.insertInto("page_links").values(links).execute();
}

/** By part. */
export async function textsOf(db: Db, gameId: string, partIds: readonly string[]): Promise<Map<string, Document>> {
  if (partIds.length === 0) return new Map();
  const parts = db.selectFrom("page_parts").select(["id", "document"]).where("game_id", "=", gameId);
  const rows = await parts.where("id", "in", partIds).execute();
  return new Map(rows.map(({ id, document }) => [id, JSON.parse(document) as Document]));
}

/** Notes the pages that a post links to, and that of the NPC who speaks it. */
export async function indexPages(tx: Db, gameId: string, entry: Entry): Promise<void> {
  if (entry.kind !== "post") return;
  const { kind, id } = entry.speaker;
  const pageIds = new Set([...linksIn(entry.document), ...(kind === "npc" && id !== null ? [id] : [])]);
  const rows = [...pageIds].map((pageId) => ({ game_id: gameId, page_id: pageId, entry_id: entry.id }));
  if (rows.length > 0) await tx.insertInto("page_posts").values(rows).execute();
}

export async function unindexPages(tx: Db, { id, kind }: Entry): Promise<void> {
  if (kind === "post") await tx.deleteFrom("page_posts").where("entry_id", "=", id).execute();
}

/** An imported text may have more than one statement could hold. */
function linksIn(document: Document): string[] {
  return pagesIn(document).slice(0, LIMITS.postNodes / 2);
}
