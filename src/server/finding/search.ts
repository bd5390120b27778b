import { setImmediate } from "node:timers/promises";
import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Hit, Hits, Rolls, RollsQuery, SearchQuery } from "../../contract/site/finding.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { canSee, type Entry, ONLOOKER, textOf, viewEntry } from "../../table/index.ts";
import { entriesIn, positionOf } from "../store/entries.ts";
import { rollWord } from "../store/filing.ts";
import { readsAs, visibleSceneIds } from "../store/readers.ts";
import type { Look } from "../store/seats.ts";

/** Positions looked through in one query, before other games get their turn at the database. */
const SPAN = 2_000;

export async function search(look: Look, { q, before }: z.infer<typeof SearchQuery>): Promise<Hits | Refusal> {
  // The longest is likely the rarest, so it leads.
  const terms = [...new Set(wordsOf(q))].sort((a, b) => b.length - a.length);
  if (terms.length > LIMITS.searchWords) return { code: "too-many", field: "q", params: { limit: LIMITS.searchWords } };
  if (terms.length === 0) return { found: [], next: null };
  return pageOf(look, terms, before, (entry) => hitOf(entry, terms));
}

export function rolls(look: Look, { characterId, before }: z.infer<typeof RollsQuery>): Promise<Rolls | Refusal> {
  return pageOf(look, [rollWord(characterId)], before, (entry) => viewEntry(entry, look.viewer));
}

function hitOf(entry: Entry, terms: readonly string[]): Hit {
  const { id, sceneId, at, audience } = entry;
  const speaker = entry.kind === "post" ? entry.speaker.name : null;
  return {
    id,
    sceneId,
    at,
    whispered: audience !== "everyone",
    speaker,
    snippet: snippetOf(textOf(viewEntry(entry, ONLOOKER)), terms),
  };
}

async function pageOf<Found extends { readonly id: string }>(
  look: Look,
  beginnings: readonly string[],
  beforeId: string | undefined,
  show: (entry: Entry) => Found,
): Promise<{ found: Found[]; next: string | null } | Refusal> {
  const start = await startOf(look, beforeId);
  if (start === null) return { code: "not-found" };
  const entries: Entry[] = [];
  for (let end = start; end > 0 && entries.length <= LIMITS.page; end -= SPAN) {
    entries.push(...(await matchesBefore(look, beginnings, end)));
    await setImmediate();
  }
  const found: Found[] = [];
  for (const entry of entries.slice(0, LIMITS.page)) {
    found.push(show(entry));
    // Finding the line in a long post takes milliseconds, and a page has thirty.
    await setImmediate();
  }
  return { found, next: entries.length > LIMITS.page ? (found.at(-1)?.id ?? null) : null };
}

/** The position to look back from; null for a cursor that the viewer could not have had. */
async function startOf(look: Look, beforeId: string | undefined): Promise<number | null> {
  const { db, gameId } = look;
  if (beforeId === undefined) {
    const game = await db
      .selectFrom("games")
      .select("last_position")
      .where("id", "=", gameId)
      .executeTakeFirstOrThrow();
    return game.last_position + 1;
  }
  const row = await db.selectFrom("entries").select("scene_id").where("id", "=", beforeId).executeTakeFirst();
  return row ? positionOf(look, row.scene_id, beforeId) : null;
}

/** The newest matches that the viewer may read in the span before `end`: more than a page, if there are. */
async function matchesBefore(look: Look, beginnings: readonly string[], end: number): Promise<Entry[]> {
  const { db, gameId, state, viewer } = look;
  const sceneIds = visibleSceneIds(state, viewer);
  const rows = await db
    .selectFrom("entry_words as filed")
    .innerJoin("entries", (join) =>
      join.onRef("entries.scene_id", "=", "filed.scene_id").onRef("entries.position", "=", "filed.position"),
    )
    .select(["format", "body"])
    .where("filed.game_id", "=", gameId)
    .where("filed.position", "<", end)
    .where("filed.position", ">=", end - SPAN)
    .where("filed.scene_id", "in", sceneIds)
    // Folded words are letters and digits alone, so none needs escaping.
    .where((where) => where.and(beginnings.map((beginning) => where("filed.words", "like", `% ${beginning}%`))))
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("entry_readers as readers")
          .select("readers.position")
          .whereRef("readers.scene_id", "=", "filed.scene_id")
          .where("readers.reader_id", "in", readsAs(viewer))
          .whereRef("readers.position", "=", "filed.position"),
      ),
    )
    .orderBy("filed.position", "desc")
    .limit(LIMITS.page + 1)
    .execute();
  return entriesIn(rows).filter((entry) => canSee(state, viewer, entry));
}

/** A snippet's length, in words and the gaps between them. */
const LEAD_IN = 16;
const SNIPPET_LENGTH = 64;
const LONGEST_PART = 80;

/** The text around its first match, as it was written. */
function snippetOf(text: string, terms: readonly string[]): Hit["snippet"] {
  const parts = text.split(/([\p{L}\p{N}\p{M}]+)/u);
  const matches = (part: string): boolean => wordsOf(part).some((word) => terms.some((term) => word.startsWith(term)));
  const start = Math.max(0, parts.findIndex(matches) - LEAD_IN);
  const snippet: Hit["snippet"] = [];
  for (const part of [
    start > 0 ? "…" : "",
    ...parts.slice(start, start + SNIPPET_LENGTH),
    parts.length > start + SNIPPET_LENGTH + 1 ? "…" : "",
  ]) {
    const [last, matched] = [snippet.at(-1), matches(part)];
    const shown = [...part.slice(0, 2 * LONGEST_PART)].slice(0, LONGEST_PART).join("");
    if (last?.matched === matched) last.text += shown;
    else if (shown) snippet.push({ text: shown, matched });
  }
  return snippet;
}
