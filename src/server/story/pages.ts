import { sql } from "kysely";
import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Entries, History, Page, PageQuery } from "../../contract/site/api.ts";
import type { Stretch } from "../../contract/site/archive.ts";
import type { Document } from "../../contract/story/document.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { withKnownLinks } from "../../referee/text/page-links.ts";
import { canSeeScene } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { findVisible, positionOf, viewEntries } from "../store/entries.ts";
import type { Games } from "../store/games.ts";
import { readsAs } from "../store/readers.ts";
import type { Look, Seat } from "../store/seats.ts";
import { END, firstUnread } from "./unread.ts";

/** Entries shown ahead of the one that a page is opened at. */
const LEAD_IN = 5;
/** Only entries longer than this count toward a page's bytes, so where a page ends cannot reveal a card's hidden length. */
const LONG_BYTES = 16_000;

export async function pageOf(look: Look, sceneId: string, query: z.infer<typeof PageQuery>): Promise<Page | Refusal> {
  const [cursorId, ...extra] = [query.before, query.after, query.around].filter((id) => id !== undefined);
  if (extra.length > 0) return { code: "invalid-input" };
  if (!canSeeScene(look.state, look.viewer, sceneId)) return { code: "not-found" };
  const unread = await firstUnread(look, sceneId);
  const opening = query.latest ? END : (unread?.position ?? END);
  const cursor = cursorId === undefined ? opening : await positionOf(look, sceneId, cursorId);
  if (cursor === null) return { code: "not-found" };

  // The scene is cut in two at the cursor, and the page takes the nearest of one side or of both.
  const cut = query.after ? cursor + 1 : cursor;
  const older = await nearest(look, sceneId, "<", cut);
  const newer = await nearest(look, sceneId, ">=", cut);
  const share = query.before ? LIMITS.page : query.after ? 0 : Math.max(LEAD_IN, LIMITS.page - newer.length);
  const before = older.slice(0, share);
  const after = query.before ? [] : newer.slice(0, LIMITS.page - before.length);
  const sizes = await longEntries(look, sceneId, [...before, ...after]);
  const [back, forth] = [fitting(before, sizes), fitting(after, sizes)];

  const positions = [...back, ...forth];
  const entries =
    positions.length === 0
      ? []
      : await viewEntries(look, (where) => where("scene_id", "=", sceneId).and("position", "in", positions));
  return {
    entries,
    older: older.length > back.length,
    newer: newer.length > forth.length,
    firstUnreadId: unread?.id ?? null,
  };
}

/** The bytes of the long ones, by position. Neither database reads a text to measure it. */
async function longEntries({ db }: Look, sceneId: string, positions: number[]): Promise<Map<number, number>> {
  if (positions.length === 0) return new Map();
  const rows = await db
    .selectFrom("entries")
    .select(({ fn }) => ["position", fn<number>("octet_length", ["body"]).as("bytes")])
    .where("scene_id", "=", sceneId)
    .where("position", "in", positions)
    .execute();
  return new Map(rows.filter(({ bytes }) => bytes > LONG_BYTES).map(({ position, bytes }) => [position, bytes]));
}

/** The nearest, up to the one that fills the page. */
function fitting(positions: readonly number[], sizes: ReadonlyMap<number, number>): number[] {
  let bytes = 0;
  return positions.filter((position) => {
    const room = bytes < LIMITS.pageBytes;
    bytes += sizes.get(position) ?? 0;
    return room;
  });
}

export async function pinnedIn(look: Look, sceneId: string): Promise<Entries | Refusal> {
  if (!canSeeScene(look.state, look.viewer, sceneId)) return { code: "not-found" };
  // The literal is what lets the index be used.
  return {
    entries: await viewEntries(look, (where) => where("scene_id", "=", sceneId).and("pinned", "=", sql.lit(1))),
  };
}

/** The positions that the viewer may read on one side of the cut, nearest first: more than a page, if there are. */
async function nearest({ db, viewer }: Look, sceneId: string, side: "<" | ">=", cut: number): Promise<number[]> {
  const found = new Set<number>();
  for (const reader of readsAs(viewer)) {
    const rows = await db
      .selectFrom("entry_readers")
      .select("position")
      .where("scene_id", "=", sceneId)
      .where("reader_id", "=", reader)
      .where("position", side, cut)
      .orderBy("position", side === "<" ? "desc" : "asc")
      .limit(LIMITS.page + 1)
      .execute();
    for (const { position } of rows) found.add(position);
  }
  return [...found].sort((a, b) => Math.abs(a - cut) - Math.abs(b - cut));
}

/** Pages in a stretch. Printing 50,000 entries then takes a seventh of the requests that an account has in a minute. */
const PAGES = 10;

/** Several of a scene's pages in one answer, going back from `before` or from the end. */
export async function stretchOf(
  games: Games,
  seat: Seat,
  sceneId: string,
  before: string | undefined,
): Promise<Stretch | Refusal> {
  const stretch: Stretch = { entries: [], older: true };
  const pace = pacer();
  for (let [pages, length] = [0, 0]; stretch.older && pages < PAGES && length < LIMITS.pageBytes; pages += 1) {
    const cursor = stretch.entries[0]?.id ?? before;
    const page = await games.read(seat, (look) =>
      pageOf(look, sceneId, cursor ? { before: cursor } : { latest: true }),
    );
    if (isRefusal(page)) return page;
    stretch.entries.unshift(...page.entries);
    stretch.older = page.older && page.entries.length > 0;
    length += JSON.stringify(page.entries).length;
    await pace();
  }
  return stretch;
}

export async function historyOf(look: Look, entryId: string): Promise<History | Refusal> {
  const post = await findVisible(look, entryId);
  if (post?.kind !== "post") return { code: "not-found" };
  if (!look.viewer.gm && !holdsVoice(look.viewer, post)) return { code: "forbidden" };
  const rows = await look.db
    .selectFrom("post_versions")
    .select(["at", "document", "note", "speaker"])
    .where("entry_id", "=", entryId)
    .orderBy("number", "desc")
    .execute();
  return {
    versions: rows.map(({ speaker, ...row }) => ({
      ...row,
      document: withKnownLinks(JSON.parse(row.document) as Document, look.viewer.knowsPage),
      ...(speaker !== null && { speaker }),
    })),
  };
}
