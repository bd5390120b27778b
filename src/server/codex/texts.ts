import type { PageSummary } from "../../contract/codex/page.ts";
import { plainText } from "../../referee/text/document.ts";
import { viewPages } from "../../table/index.ts";
import { textsOf } from "../store/page-texts.ts";
import type { Look } from "../store/seats.ts";

interface PlainPage {
  readonly page: PageSummary;
  readonly parts: readonly { readonly id: string; readonly text: string }[];
}

/**
 * Every listed page that the viewer knows, by name. With each come those of its parts that they may read and in which one of
 * `words`, as `wordsOf` gives them, begins a word. No other text is loaded.
 */
export async function pagesWithWords(
  { db, gameId, state, viewer }: Look,
  words: readonly string[],
): Promise<PlainPage[]> {
  const rows = await db
    .selectFrom("page_parts")
    .select("id")
    .where("game_id", "=", gameId)
    .where((where) => where.or(words.map((word) => where("words", "like", `% ${word}%`))))
    .execute();
  const matching = new Set(rows.map(({ id }) => id));
  const found: PlainPage[] = [];
  for (const { parts, ...page } of viewPages(state, viewer)) {
    const ids = parts.map(({ id }) => id).filter((id) => matching.has(id));
    const texts = await textsOf(db, gameId, ids);
    const plain = [...texts].map(([id, document]) => ({ id, text: plainText(document) }));
    found.push({ page, parts: plain.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) });
  }
  return found;
}
