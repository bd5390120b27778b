import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Hit, Hits, Rolls, RollsQuery, SearchQuery } from "../../contract/site/finding.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { type Entry, ONLOOKER, textOf, viewEntry } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import type { Services } from "../http/services.ts";
import type { Seat } from "../store/seats.ts";
import { rollWord } from "../store/words.ts";
import { findMatches } from "./matches.ts";

export async function search(
  services: Services,
  seat: Seat,
  { q, before }: z.infer<typeof SearchQuery>,
): Promise<Hits | Refusal> {
  const terms = [...new Set(wordsOf(q))];
  if (terms.length > LIMITS.searchWords) return { code: "too-many", field: "q", params: { limit: LIMITS.searchWords } };
  if (terms.length === 0) return { found: [], next: null };
  const page = await findMatches(services, seat, { beginnings: terms }, before);
  if (isRefusal(page)) return page;
  const found: Hit[] = [];
  const pace = pacer();
  for (const entry of page.entries) {
    found.push(hitOf(entry, terms));
    await pace();
  }
  return { found, next: page.next };
}

export async function rolls(
  services: Services,
  seat: Seat,
  { characterId, before }: z.infer<typeof RollsQuery>,
): Promise<Rolls | Refusal> {
  const page = await findMatches(services, seat, { beginnings: [rollWord(characterId)] }, before);
  if (isRefusal(page)) return page;
  return { found: page.entries.map((entry) => viewEntry(entry, page.look.viewer)), next: page.next };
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
