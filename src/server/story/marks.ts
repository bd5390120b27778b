import type { Refusal } from "../../contract/common/refusals.ts";
import type { MarkRead, Unread } from "../../contract/site/api.ts";
import { type Entry, type Result, renewalsIn } from "../../table/index.ts";
import { pacer } from "../common/pace.ts";
import type { Db } from "../db/tables.ts";
import { positionOf } from "../store/entries.ts";
import type { Look } from "../store/seats.ts";
import { countUnread, END, holdsUnread, type Span, spansOf } from "./unread.ts";

/** Cuts what has been seen out of the member's spans. It reads and then writes, so it needs the game's transaction. */
export async function markRead(look: Look, sceneId: string, { fromId, entryId }: MarkRead): Promise<Unread | Refusal> {
  const { db, viewer } = look;
  const from = fromId === undefined ? 0 : await positionOf(look, sceneId, fromId);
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

/** Makes the cards that have another result unread again. Another's card that is past a member's mark already is. */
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
