import { type Expression, type SqlBool, sql } from "kysely";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { keyWords } from "../../referee/text/fold.ts";
import { canSee, type Entry } from "../../table/index.ts";
import { isIndexedUnder } from "../db/word-index.ts";
import type { Services } from "../http/services.ts";
import { entriesIn, positionOf } from "../store/entries.ts";
import { readsAs, visibleSceneIds } from "../store/readers.ts";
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

/** One more than a page, if there are as many before the key `end`. */
async function matchingIds(look: Look, terms: readonly Term[], end: number): Promise<string[]> {
  const { db, gameId } = look;
  const rows = db.selectFrom("entry_words").where("game_id", "=", gameId).orderBy("key", "desc");
  const matches = rows
    .select("entry_id")
    .where((where) => where.and(terms.map((term) => where("words", "like", `%${needleOf(term)}%`))))
    .where(isReadable(look))
    .limit(LIMITS.page + 1);

  const [edge] = await rows.select("key").where("key", "<", end).limit(1).offset(RECENT).execute();
  const newer = matches.where("key", "<", end);
  const found = await (edge ? newer.where("key", ">", edge.key) : newer).execute();
  if (edge && found.length <= LIMITS.page) {
    const older = matches.where("key", "<=", edge.key).where(isIndexedUnder(db, gameId, leadsOf(terms)));
    found.push(...(await older.execute()));
  }
  return found.map(({ entry_id }) => entry_id);
}

/** The longest are likely the rarest, and articles the least so. */
function leadsOf(terms: readonly Term[]): string[] {
  const beginnings = terms.filter(({ cut }) => !cut).map(({ letters }) => letters);
  const telling = beginnings.filter((beginning) => keyWords(beginning).length > 0);
  return (telling.length > 0 ? telling : beginnings)
    .toSorted((one, other) => other.length - one.length)
    .slice(0, LEADS);
}

/** A condition on `entry_words`. As a value and not a join, so that no plan starts from all the entries of a scene. */
function isReadable({ state, viewer }: Look): Expression<SqlBool> {
  return sql`(
    select scene_id || '' in (${sql.join(visibleSceneIds(state, viewer))}) and exists (
      select 1 from entry_readers as readers
      where readers.scene_id = entries.scene_id and readers.position = entries.position
        and readers.reader_id in (${sql.join(readsAs(viewer))}))
    from entries where entries.id = entry_words.entry_id)`;
}
