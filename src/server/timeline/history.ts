import type { Refusal } from "../../contract/common/refusals.ts";
import type { History } from "../../contract/site/api.ts";
import type { Document } from "../../contract/story/document.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import type { Entry } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import type { Look } from "../games/games.ts";
import { findVisible } from "./entries.ts";

type Post = Extract<Entry, { kind: "post" }>;

/** Keeps a post's old text, if the new one differs. */
export async function keepVersion(tx: Db, old: Post, post: Post): Promise<void> {
  const document = JSON.stringify(old.document);
  if (document === JSON.stringify(post.document) && old.note === post.note) return;
  const { last } = await tx
    .selectFrom("post_versions")
    .select(({ fn }) => fn.max<number | null>("number").as("last"))
    .where("entry_id", "=", old.id)
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("post_versions")
    .values({ entry_id: old.id, number: (last ?? 0) + 1, at: old.editedAt ?? old.at, document, note: old.note })
    .execute();
}

export async function historyOf(look: Look, entryId: string): Promise<History | Refusal> {
  const post = await findVisible(look, entryId);
  if (post?.kind !== "post") return { code: "not-found" };
  if (!look.viewer.gm && !holdsVoice(look.viewer, post)) return { code: "forbidden" };
  const rows = await look.db
    .selectFrom("post_versions")
    .select(["at", "document", "note"])
    .where("entry_id", "=", entryId)
    .orderBy("number", "desc")
    .execute();
  return { versions: rows.map((row) => ({ ...row, document: JSON.parse(row.document) as Document })) };
}
