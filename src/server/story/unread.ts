import { type SelectQueryBuilder, sql } from "kysely";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { MarkRead, Unread } from "../../contract/site/api.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { type Entry, type Result, renewalsIn } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { listed, prepared } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import { positionOf } from "../store/entries.ts";
import { BEFORE_ALL } from "../store/imported.ts";
import { EVERYONE, readsAs, visibleSceneIds } from "../store/readers.ts";
import type { Look } from "../store/seats.ts";

// What a member has not seen of a scene is a few spans of positions: all that follows the furthest that they have read,
// what they skipped on the way, and each card that has had another result since. A span is looked up in the index of
// readers, so counting costs the same however much has been read, or is hidden. It steps over the member's own entries.

/** Past any position, and within a 32-bit column's range. */
export const END = 2 ** 31 - 1;

type Span = Pick<Tables["unread_spans"], "first" | "last" | "renewed">;

const markIn = prepared((db, { me, sceneId }: { me: string; sceneId: string }) =>
  db.selectFrom("read_marks").select("position").where("member_id", "=", me).where("scene_id", "=", sceneId),
);
const storedSpans = prepared((db, { me }: { me: string }) =>
  db.selectFrom("unread_spans").select(["scene_id", "first", "last", "renewed"]).where("member_id", "=", me),
);

/** In order. One of them reaches the `END`. */
async function spansOf({ db, viewer }: Look, sceneId: string): Promise<Span[]> {
  const me = viewer.member.id;
  const [mark] = await markIn(db, { me, sceneId });
  const rest: Span = { first: (mark?.position ?? 0) + 1, last: END, renewed: 0 };
  const stored = (await storedSpans(db, { me })).filter(({ scene_id }) => scene_id === sceneId);
  return [...stored, rest].sort((a, b) => a.first - b.first);
}

function unreadIn(
  { db, viewer }: Look,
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
  return renewed ? readable : readable.where("author_id", "<>", viewer.member.id);
}

async function holdsUnread(look: Look, sceneId: string, span: Span): Promise<boolean> {
  return (await unreadIn(look, sceneId, span).limit(1).execute()).length > 0;
}

/**
 * What follows the member's mark in each scene that has anything there. Only a whisper can be indexed under two of their
 * keys, so only those need telling apart, which is slower.
 */
const countPastMarks = prepared((db, { me, sceneIds, keys }: { me: string; sceneIds: string; keys: string }) => {
  const mark = sql`coalesce(marks.position, 0)`;
  const rows = sql`position from entry_readers where scene_id = scenes.value and position > ${mark} and author_id <> ${me}`;
  const limit = sql.lit(LIMITS.unread);
  const query = sql<{ id: string; count: number }>`
    select scenes.value as id,
      (select count(*) from (select ${rows} and reader_id = ${EVERYONE} limit ${limit}) as told) +
      (select count(*) from (
        select distinct ${rows} and reader_id in (select value from ${listed(db, keys)}) limit ${limit}) as whispered) as count
    from ${listed(db, sceneIds)} as scenes
    left join read_marks as marks on marks.member_id = ${me} and marks.scene_id = scenes.value
    where (select max(position) from entries where scene_id = scenes.value) > ${mark}`;
  return { compile: () => query.compile(db) };
});

/** Leaves out the scenes with none. No stored span holds what is counted past a mark, but two of them may overlap. */
async function countUnread(look: Look, sceneIds: readonly string[]): Promise<Record<string, number>> {
  const { db, viewer } = look;
  const me = viewer.member.id;
  const keys = JSON.stringify(readsAs(viewer).filter((key) => key !== EVERYONE));
  const rows = await countPastMarks(db, { me, sceneIds: JSON.stringify(sceneIds), keys });
  const past = new Map(rows.map(({ id, count }) => [id, count]));

  const before = new Map<string, Set<number>>();
  const pace = pacer();
  for (const { scene_id: id, ...span } of await storedSpans(db, { me })) {
    const positions = before.get(id) ?? new Set();
    if (positions.size >= LIMITS.unread || !sceneIds.includes(id)) continue;
    for (const { position } of await unreadIn(look, id, span).distinct().limit(LIMITS.unread).execute())
      positions.add(position);
    before.set(id, positions);
    await pace();
  }
  const countOf = (id: string): number => Math.min(LIMITS.unread, (past.get(id) ?? 0) + (before.get(id)?.size ?? 0));
  return Object.fromEntries(sceneIds.filter(countOf).map((id) => [id, countOf(id)]));
}

/** For the scenes that the viewer may see, the log among them, and leaving out those with none. */
export function unreadByScene(look: Look): Promise<Record<string, number>> {
  return countUnread(look, visibleSceneIds(look.state, look.viewer));
}

const SCENES_AT_ONCE = 30;

/** The same for a badge, which shows one sum up to the limit: scenes that are over count only until that is reached. */
export async function unreadInBrief(look: Look): Promise<Record<string, number>> {
  const { state, viewer } = look;
  const sceneIds = visibleSceneIds(state, viewer);
  const over = sceneIds.filter((id) => !isOpen(state.scenes[id]));
  const unread = await countUnread(
    look,
    sceneIds.filter((id) => isOpen(state.scenes[id])),
  );
  const sum = (): number => Object.values(unread).reduce((total, count) => total + count, 0);
  // In the order that the viewer knows, so that where it stops tells nothing.
  over.sort((a, b) => (state.scenes[a]?.rank ?? 0) - (state.scenes[b]?.rank ?? 0));
  while (over.length > 0 && sum() < LIMITS.unread)
    Object.assign(unread, await countUnread(look, over.splice(0, SCENES_AT_ONCE)));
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
  return { unread: Object.values(await countUnread(look, [sceneId]))[0] ?? 0 };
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
