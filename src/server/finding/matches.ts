import { setImmediate } from "node:timers/promises";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { keyWords } from "../../referee/text/fold.ts";
import { canSee, canSeeScene, type Entry } from "../../table/index.ts";
import { isIndexedUnder } from "../db/word-index.ts";
import type { Services } from "../http/services.ts";
import { entriesIn, positionOf } from "../store/entries.ts";
import { readsColumn } from "../store/readers.ts";
import { type Look, lookAt, type Seat } from "../store/seats.ts";
import { fileGame } from "../store/words.ts";
import { needleOf, type Term } from "./terms.ts";

/** A page of entries, the `before` of the next, and the game as it stood once they had been read. */
interface Matches {
  readonly entries: readonly Entry[];
  readonly next: string | null;
  readonly look: Look;
}

/** The newest rows are simply read. A common word fills its page from them, and would be the dearest to ask of the index. */
const RECENT = 256;
/** How many beginnings the index is asked for. The rows that it gives are checked for the rest. */
const LEADS = 3;
const MOST_AT_ONCE = 2_000;

/** The entries that a member may read and that have every term, newest first. It does not keep the game's queue while it looks. */
export async function findMatches(
  { db, games }: Services,
  seat: Seat,
  terms: readonly Term[],
  beforeId: string | undefined,
): Promise<Matches | Refusal> {
  const lookNow = async (): Promise<Look> => lookAt(db, await games.stateOf(seat.gameId), seat);
  const first = await lookNow();
  if (beforeId !== undefined && !(await isCursor(first, beforeId))) return { code: "not-found" };
  await fileGame(db, seat.gameId);
  const end = beforeId === undefined ? Number.MAX_SAFE_INTEGER : await keyOf(first, beforeId);
  if (end === undefined) return { code: "not-found" };

  const ids = await matchingIds(first, terms, end);
  const page = ids.slice(0, LIMITS.page);
  if (page.length === 0) return { entries: [], next: null, look: first };
  const rows = await db.selectFrom("entries").select(["format", "body"]).where("id", "in", page).execute();
  // The game has gone on meanwhile, and may have hidden a scene and then written in it.
  const look = await lookNow();
  const entries = entriesIn(rows)
    .filter((entry) => canSee(look.state, look.viewer, entry))
    .sort((one, other) => page.indexOf(one.id) - page.indexOf(other.id));
  return { entries, next: ids.length > page.length ? (entries.at(-1)?.id ?? null) : null, look };
}

/** Whether the viewer could have had it from an earlier page. */
async function isCursor(look: Look, id: string): Promise<boolean> {
  const row = await look.db.selectFrom("entries").select("scene_id").where("id", "=", id).executeTakeFirst();
  return row !== undefined && (await positionOf(look, row.scene_id, id)) !== null;
}

async function keyOf({ db }: Look, id: string): Promise<number | undefined> {
  return (await db.selectFrom("entry_words").select("key").where("entry_id", "=", id).executeTakeFirst())?.key;
}

/** More than a page, if there are as many before the key `end`. */
async function matchingIds(look: Look, terms: readonly Term[], end: number): Promise<string[]> {
  const { db, gameId } = look;
  const rows = db.selectFrom("entry_words").where("game_id", "=", gameId).select("key").orderBy("key", "desc");
  const matches = rows
    .select("entry_id")
    .where((where) => where.and(terms.map((term) => where("words", "like", `%${needleOf(term)}%`))));
  const found: string[] = [];

  // It asks for more each time, so a long run of hidden matches takes few queries.
  async function gather(query: typeof matches, from: number): Promise<void> {
    let [before, count] = [from, 2 * LIMITS.page];
    while (found.length <= LIMITS.page) {
      const some = await query.where("key", "<", before).limit(count).execute();
      found.push(
        ...(await readableOf(
          look,
          some.map(({ entry_id }) => entry_id),
        )),
      );
      const last = some[count - 1];
      if (!last) return;
      [before, count] = [last.key, Math.min(4 * count, MOST_AT_ONCE)];
      await setImmediate();
    }
  }

  const [edge] = await rows
    .where("key", "<", end)
    .limit(1)
    .offset(RECENT - 1)
    .execute();
  await gather(edge ? matches.where("key", ">=", edge.key) : matches, end);
  if (edge) await gather(matches.where(isIndexedUnder(db, gameId, leadsOf(terms))), edge.key);
  return found;
}

/** The longest are likely the rarest, and articles the least so. */
function leadsOf(terms: readonly Term[]): string[] {
  const beginnings = terms.filter(({ cut }) => !cut).map(({ letters }) => letters);
  const telling = beginnings.filter((beginning) => keyWords(beginning).length > 0);
  return (telling.length > 0 ? telling : beginnings)
    .toSorted((one, other) => other.length - one.length)
    .slice(0, LEADS);
}

/** Not as a join, which a database with no statistics yet would start from all the entries of a scene. */
async function readableOf({ db, state, viewer }: Look, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom("entries").select(["id", "scene_id", "audience"]).where("id", "in", ids).execute();
  const readable = rows.filter((row) => canSeeScene(state, viewer, row.scene_id) && readsColumn(viewer, row.audience));
  const readableIds = new Set(readable.map(({ id }) => id));
  return ids.filter((id) => readableIds.has(id));
}
