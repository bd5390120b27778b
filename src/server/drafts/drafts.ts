import { LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Command } from "../../contract/game/commands.ts";
import type { Drafts, SaveDraft } from "../../contract/site/writing.ts";
import { preparedWrite } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";

/** Where a member's draft is kept. A form's draft has no scene, and its `purpose` is the form's name. */
export interface Slot {
  readonly member_id: string;
  readonly scene_id: string;
  readonly purpose: string;
}

export const NO_SCENE = "";

interface Held<Draft> {
  readonly key: string | null;
  readonly draft: Draft | null;
}

interface Saver {
  readonly accountId: string;
  readonly sessionId: string;
  readonly now: number;
}

/** The last key that each session saved, the latest first. It tells a device whose answer was lost that it was heard. */
type Taken = [sessionId: string, key: string][];

async function rowIn<Draft>(db: Db, slot: Slot): Promise<{ held: Held<Draft>; taken: Taken }> {
  const row = await db
    .selectFrom("drafts")
    .select(["key", "body", "taken"])
    .where((where) => where.and(slot))
    .executeTakeFirst();
  const draft = JSON.parse(row?.body ?? "null") as Draft | null;
  return { held: { key: row?.key ?? null, draft }, taken: JSON.parse(row?.taken ?? "[]") as Taken };
}

export async function draftIn<Draft>(db: Db, slot: Slot): Promise<Held<Draft>> {
  return (await rowIn<Draft>(db, slot)).held;
}

export async function draftsOf(db: Db, memberId: string): Promise<Drafts> {
  const rows = await db
    .selectFrom("drafts")
    .selectAll()
    .where("member_id", "=", memberId)
    .orderBy("changed_at")
    .execute();
  const drafts = rows.map(({ scene_id, purpose, key, body, taken }) => ({
    name: scene_id === NO_SCENE ? purpose : `${purpose}.${scene_id}`,
    key,
    draft: JSON.parse(body ?? "null"),
    taken: (JSON.parse(taken) as Taken).map(([, saved]) => saved),
  }));
  return { drafts };
}

/** Returns the draft that is stored afterwards. That is the earlier one if the sender had not seen it. */
export async function saveDraft<Draft>(
  tx: Db,
  { accountId, sessionId, now }: Saver,
  slot: Slot,
  { key, replaces, continues, draft: offered }: Omit<SaveDraft, "draft"> & { readonly draft: Draft | null },
): Promise<Held<Draft> | Refusal> {
  const { held, taken } = await rowIn<Draft>(tx, slot);
  const inTheWay = held.draft === null ? continues : !replaces.some((earlier) => earlier === held.key);
  if (held.key === key || (held.key !== null && inTheWay)) return held;

  // A save can arrive after the post that it was a draft of.
  const sent = await tx
    .selectFrom("requests")
    .select("key")
    .where("account_id", "=", accountId)
    .where("key", "=", key)
    .executeTakeFirst();
  const draft = sent ? null : offered;
  const body = draft === null ? null : JSON.stringify(draft);
  const full = await makeRoom(tx, slot, body);
  if (full) return full;

  const others = taken.filter(([session]) => session !== sessionId).slice(0, LIMITS.draftKeys - 1);
  const content = { key, body, taken: JSON.stringify([[sessionId, key], ...others]), changed_at: now };
  await tx
    .insertInto("drafts")
    .values({ ...slot, ...content })
    .onConflict((conflict) => conflict.columns(["member_id", "scene_id", "purpose"]).doUpdateSet(content))
    .execute();
  return { key, draft };
}

/** Forms are named by their sender, so their number is bounded: the one that was emptied longest ago gives way. */
async function makeRoom(tx: Db, slot: Slot, body: string | null): Promise<Refusal | null> {
  const rows = await tx
    .selectFrom("drafts")
    .select(({ fn }) => ["scene_id", "purpose", fn<number | null>("length", ["body"]).as("size")])
    .where("member_id", "=", slot.member_id)
    .orderBy("changed_at")
    .execute();
  const others = rows.filter(({ scene_id, purpose }) => scene_id !== slot.scene_id || purpose !== slot.purpose);
  const full = {
    code: "drafts-full",
    params: { limit: LIMITS.formDrafts, megabytes: LIMITS.draftRoom / MEGABYTE },
  } as const;
  if (body && others.reduce((sum, { size }) => sum + Number(size), body.length) > LIMITS.draftRoom) return full;

  const forms = others.filter(({ scene_id }) => scene_id === NO_SCENE);
  if (slot.scene_id !== NO_SCENE || forms.length < LIMITS.formDrafts) return null;
  const emptied = forms.find(({ size }) => size === null);
  if (!emptied) return full;
  await tx
    .deleteFrom("drafts")
    .where((where) => where.and({ ...slot, purpose: emptied.purpose }))
    .execute();
  return null;
}

const DRAFTED: readonly Command["name"][] = [
  "write-post",
  "edit-post",
  "save-post-ahead",
  "offer-task",
  "npc-turn",
  "create-character",
  "edit-character",
  "create-page",
  "add-part",
  "edit-part",
];

const emptyDraft = preparedWrite((tx, { memberId, key }: { memberId: string; key: string }) =>
  tx.updateTable("drafts").set({ body: null }).where("member_id", "=", memberId).where("key", "=", key),
);

/** Empties the draft that a command was sent from. The row stays, to tell other devices to drop their copies. */
export async function clearSentDraft(tx: Db, memberId: string, key: string, { name, body }: Command): Promise<void> {
  if (!DRAFTED.includes(name) && !("narration" in body && body.narration)) return;
  await emptyDraft(tx, { memberId, key });
}
