import type { Refusal } from "../../contract/common/refusals.ts";
import type { History } from "../../contract/site/api.ts";
import type { Document } from "../../contract/story/document.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { findVisible } from "../store/entries.ts";
import type { Look } from "../store/seats.ts";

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
