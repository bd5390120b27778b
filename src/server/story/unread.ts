import type { SelectQueryBuilder } from "kysely";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { MarkRead, Unread } from "../../contract/site/api.ts";
import { type Entry, type Result, renewalsIn } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";
import { positionOf } from "../store/entries.ts";
import { BEFORE_ALL } from "../store/imported.ts";
import { NO_AUTHOR, readsAs, visibleSceneIds } from "../store/readers.ts";
import type { Look } from "../store/seats.ts";

// What a member has not seen of a scene is a few spans of positions: all that follows the furthest that they have read,
// what they skipped on the way, and each card that has had another result since. A span is looked up in the index of
// readers, so counting costs the same however much has been read, or is hidden.

/** Past any position, and within a 32-bit column's range. */
export const END = 2 ** 31 - 1;

type Span = Pick<Tables["unread_spans"], "first" | "last" | "renewed">;

/** In order, for each of these scenes. One span of each reaches the `END`. */
async function spansIn({ db, viewer }: Look, sceneIds: readonly string[]): Promise<(id: string) => Span[]> {
  const me = viewer.member.id;
  const marks = await db
    .selectFrom("read_marks")
    .select(["scene_id", "position"])
    .where("member_id", "=", me)
    .where("scene_id", "in", sceneIds)
    .execute();
  const spans = await db
    .selectFrom("unread_spans")
    .select(["scene_id", "first", "last", "renewed"])
    .where("member_id", "=", me)
    .where("scene_id", "in", sceneIds)
    .execute();
  return (sceneId) => {
    const mark = marks.find(({ scene_id }) => scene_id === sceneId)?.position ?? 0;
    const rest: Span = { first: mark + 1, last: END, renewed: 0 };
    return [...spans.filter(({ scene_id }) => scene_id === sceneId), rest].sort((a, b) => a.first - b.first);
  };
}

async function spansOf(look: Look, sceneId: string): Promise<Span[]> {
  return (await spansIn(look, [sceneId]))(sceneId);
}

/** Naming the other authors, not excluding the viewer, lets the index skip any number of the viewer's own entries. */
function unreadIn(
  { db, gameId, viewer }: Look,
  sceneId: string,
  { first, last, renewed }: Span,
): SelectQueryBuilder<Tables, "entry_readers", { position: number }> {
  const readable = db
    .selectFrom("entry_readers")
    .select("position")
    .where("scene_id", "=", sceneId)
    .where("reader_id", "in", readsAs(viewer))
    .where("position", ">=", first)
    .where("position", "<=", last);
  // What has become of one's own card is news too.
  if (renewed) return readable;
  const others = db
    .selectFrom("members")
    .select("id")
    .where("game_id", "=", gameId)
    .where("id", "<>", viewer.member.id)
    .unionAll(db.selectNoFrom(({ val }) => val(NO_AUTHOR).as("id")));
  return readable.where("author_id", "in", others);
}

async function holdsUnread(look: Look, sceneId: string, span: Span): Promise<boolean> {
  return (await unreadIn(look, sceneId, span).limit(1).execute()).length > 0;
}

async function countUnread(look: Look, sceneId: string, spans: readonly Span[]): Promise<number> {
  const positions = new Set<number>();
  for (const span of spans) {
    const rows = await unreadIn(look, sceneId, span).distinct().limit(LIMITS.unread).execute();
    for (const { position } of rows) positions.add(position);
    if (positions.size >= LIMITS.unread) return LIMITS.unread;
  }
  return positions.size;
}

/** For the scenes that the viewer may see, the log among them, and leaving out those with none. */
export async function unreadByScene(look: Look): Promise<Record<string, number>> {
  const { state, viewer } = look;
  const sceneIds = visibleSceneIds(state, viewer);
  const spans = await spansIn(look, sceneIds);
  const unread: Record<string, number> = {};
  const pace = pacer();
  for (const sceneId of sceneIds) {
    const count = await countUnread(look, sceneId, spans(sceneId));
    if (count > 0) unread[sceneId] = count;
    await pace();
  }
  return unread;
}

export async function firstUnread(look: Look, sceneId: string): Promise<{ id: string; position: number } | undefined> {
  let first: { id: string; position: number } | undefined;
  for (const span of await spansOf(look, sceneId)) {
    if (first && first.position <= span.first) break;
    const found = await look.db
      .selectFrom("entries")
      .select(["id", "position"])
      .where("scene_id", "=", sceneId)
      .where("position", "=", unreadIn(look, sceneId, span).orderBy("position").limit(1))
      .executeTakeFirst();
    if (found && found.position < (first?.position ?? END)) first = found;
  }
  return first;
}

/** The id of the latest post that the viewer has not seen. Cards do not count. */
export async function lastUnreadPost(look: Look, sceneId: string): Promise<string | undefined> {
  for (const span of (await spansOf(look, sceneId)).filter(({ renewed }) => !renewed).reverse()) {
    const found = await look.db
      .selectFrom("entries")
      .select("id")
      .where("scene_id", "=", sceneId)
      .where("position", "in", unreadIn(look, sceneId, span))
      .where("last_step", "is", null)
      .orderBy("position", "desc")
      .limit(1)
      .executeTakeFirst();
    if (found) return found.id;
  }
  return undefined;
}

/** For another's entry that the viewer may read. */
export async function isUnread(look: Look, entryId: string): Promise<boolean> {
  const { scene_id, position } = await look.db
    .selectFrom("entries")
    .select(["scene_id", "position"])
    .where("id", "=", entryId)
    .executeTakeFirstOrThrow();
  return (await spansOf(look, scene_id)).some(({ first, last }) => first <= position && position <= last);
}

/** Cuts what has been seen out of the member's spans. It reads and then writes, so it needs the game's transaction. */
export async function markRead(look: Look, sceneId: string, { fromId, entryId }: MarkRead): Promise<Unread | Refusal> {
  const { db, viewer } = look;
  const from = fromId === undefined ? BEFORE_ALL : await positionOf(look, sceneId, fromId);
  const to = await positionOf(look, sceneId, entryId);
  if (from === null || to === null) return { code: "not-found" };
  if (from > to) return { code: "invalid-input", field: "fromId" };

  const mine = { member_id: viewer.member.id, scene_id: sceneId };
  const cut = (await spansOf(look, sceneId)).filter(({ first, last }) => first <= to && from <= last);
  await db
    .deleteFrom("unread_spans")
    .where((where) => where.and(mine))
    .where("first", "<=", to)
    .where("last", ">=", from)
    .execute();
  const pieces = cut.flatMap(({ first, last, renewed }): Span[] => [
    { first, last: from - 1, renewed },
    { first: to + 1, last, renewed },
  ]);
  for (const piece of pieces.filter(({ first, last }) => first <= last)) {
    if (piece.last === END) {
      await db
        .insertInto("read_marks")
        .values({ ...mine, position: to })
        .onConflict((conflict) => conflict.columns(["member_id", "scene_id"]).doUpdateSet({ position: to }))
        .execute();
    } else if (await holdsUnread(look, sceneId, piece)) {
      await db
        .insertInto("unread_spans")
        .values({ ...mine, ...piece })
        .execute();
    }
  }
  return { unread: await countUnread(look, sceneId, await spansOf(look, sceneId)) };
}

/** Makes a card unread again when its result changes. One by someone else beyond a member's read mark is unread anyway. */
export async function renewCards(tx: Db, result: Result, senderId: string | null): Promise<void> {
  const readers = new Map<Entry, string[]>();
  const pace = pacer();
  for (const { memberId, cards } of renewalsIn(result, senderId)) {
    for (const card of cards) readers.set(card, [...(readers.get(card) ?? []), memberId]);
    await pace();
  }
  for (const [card, memberIds] of readers) {
    await pace();
    const { position } = await tx
      .selectFrom("entries")
      .select("position")
      .where("id", "=", card.id)
      .executeTakeFirstOrThrow();
    const past = await tx
      .selectFrom("read_marks")
      .select("member_id")
      .where("member_id", "in", memberIds)
      .where("scene_id", "=", card.sceneId)
      .where("position", ">=", position)
      .execute();
    const rows = memberIds
      .filter((id) => id === card.authorId || past.some(({ member_id }) => member_id === id))
      .map((id) => ({ member_id: id, scene_id: card.sceneId, renewed: 1 as const, first: position, last: position }));
    if (rows.length === 0) continue;
    await tx
      .insertInto("unread_spans")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
