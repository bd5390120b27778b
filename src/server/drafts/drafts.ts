import type { Refusal } from "../../contract/refusals.ts";
import type { DraftPurpose, HeldDraft, SaveDraft } from "../../contract/writing.ts";
import { canSeeScene } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import type { Look } from "../games/games.ts";
import { isRefusal } from "../http/answers.ts";

export interface Slot {
  readonly sceneId: string;
  readonly purpose: DraftPurpose;
}

export async function draftIn({ db, state, viewer }: Look, { sceneId, purpose }: Slot): Promise<HeldDraft | Refusal> {
  if (!canSeeScene(state, viewer, sceneId)) return { code: "not-found" };
  const row = await db
    .selectFrom("drafts")
    .select(["key", "body"])
    .where("member_id", "=", viewer.member.id)
    .where("scene_id", "=", sceneId)
    .where("purpose", "=", purpose)
    .executeTakeFirst();
  return { key: row?.key ?? null, draft: JSON.parse(row?.body ?? "null") as HeldDraft["draft"] };
}

/** Answers with what is held afterwards: under another key, if text that the sender has not seen was in the way. */
export async function saveDraft(
  look: Look,
  accountId: string,
  slot: Slot,
  { key, replaces, draft: offered }: SaveDraft,
): Promise<HeldDraft | Refusal> {
  const held = await draftIn(look, slot);
  if (isRefusal(held) || held.key === key) return held;
  if (held.draft && !replaces.some((earlier) => earlier === held.key)) return held;

  // A save can arrive after the post that it was a draft of.
  const sent = await look.db
    .selectFrom("requests")
    .select("key")
    .where("account_id", "=", accountId)
    .where("key", "=", key)
    .executeTakeFirst();
  const draft = sent ? null : offered;
  const content = { key, body: draft && JSON.stringify(draft) };
  await look.db
    .insertInto("drafts")
    .values({ member_id: look.viewer.member.id, scene_id: slot.sceneId, purpose: slot.purpose, ...content })
    .onConflict((conflict) => conflict.columns(["member_id", "scene_id", "purpose"]).doUpdateSet(content))
    .execute();
  return { key, draft };
}

/** The row stays, without its text, to tell the member's other devices to drop their copies. */
export async function clearSentDraft(tx: Db, memberId: string, key: string): Promise<void> {
  await tx.updateTable("drafts").set({ body: null }).where("member_id", "=", memberId).where("key", "=", key).execute();
}
