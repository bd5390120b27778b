import { type RawBuilder, type SqlBool, sql } from "kysely";
import { isShared } from "./postgres.ts";
import type { Db } from "./tables.ts";

// The database keeps `word_index` in step with `entry_words` by itself: see migrations/020-search.ts.

/** The tables of a SQLite file that hold the site's own rows. FTS5's follow from those, and are never copied. */
export const OWN_TABLES =
  "type = 'table' and name not like 'sqlite%' and name not like 'kysely%' and name not like 'word\\_index%' escape '\\'";

/**
 * A condition on `entry_words`: the row is this game's, and has a word for each of these beginnings. Its cost goes by
 * how many of the game's rows have each. Ids and folded words hold no quotes, so none needs escaping.
 */
export function isIndexedUnder(db: Db, gameId: string, beginnings: readonly string[]): RawBuilder<SqlBool> {
  if (!isShared(db)) {
    const query = beginnings.map((beginning) => `"${gameId}${beginning}"*`).join(" ");
    return sql`key in (select rowid from word_index where word_index match ${query})`;
  }
  const query = beginnings.map((beginning) => `'${gameId}${beginning}':*`).join(" & ");
  // As an array, so that it is asked of the index once, and not worked out row by row.
  return sql`key = any (array(
    select key from entry_words
    where array_to_tsvector(string_to_array(ltrim(replace(words, ' ', ' ' || game_id)), ' ')) @@ ${query}::tsquery))`;
}
