import type { z } from "zod";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Hit, Hits, Rolls, RollsQuery, SearchQuery } from "../../contract/site/finding.ts";
import { type Entry, ONLOOKER, textOf, type Viewer, viewEntry } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import type { Services } from "../http/services.ts";
import type { Seat } from "../store/seats.ts";
import { clipped, rollWord } from "../store/words.ts";
import { excerptOf, shownText } from "./excerpt.ts";
import { findMatches } from "./matches.ts";
import { type Term, termsOf } from "./terms.ts";

export async function search(
  services: Services,
  seat: Seat,
  { q, before }: z.infer<typeof SearchQuery>,
): Promise<Hits | Refusal> {
  const terms = termsOf(q);
  if (isRefusal(terms)) return terms;
  if (terms.length === 0) return { found: [], next: null };
  const page = await findMatches(services, seat, terms, before);
  if (isRefusal(page)) return page;
  const found: Hit[] = [];
  const pace = pacer();
  for (const entry of page.entries) {
    found.push(hitOf(entry, terms, page.look.viewer));
    // Finding the line in a long post takes milliseconds, and a page has thirty.
    await pace();
  }
  return { found, next: page.next };
}

export async function rolls(
  services: Services,
  seat: Seat,
  { characterId, before }: z.infer<typeof RollsQuery>,
): Promise<Rolls | Refusal> {
  const page = await findMatches(services, seat, [{ letters: clipped(rollWord(characterId)), cut: false }], before);
  if (isRefusal(page)) return page;
  return { found: page.entries.map((entry) => viewEntry(entry, page.look.viewer)), next: page.next };
}

function hitOf(entry: Entry, terms: readonly Term[], viewer: Viewer): Hit {
  const { id, sceneId, at, audience } = entry;
  const [speaker, text] =
    entry.kind === "post"
      ? [entry.speaker.name, `${shownText(entry.document, terms)}\n${entry.note}`]
      : [null, textOf(viewEntry(entry, ONLOOKER))];
  const card = entry.kind !== "post" && { card: viewEntry(entry, viewer) };
  return { id, sceneId, at, whispered: audience !== "everyone", speaker, ...card, ...excerptOf(text, terms).excerpt };
}
