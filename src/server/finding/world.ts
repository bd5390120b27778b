import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { GameView, NpcView } from "../../contract/game/views.ts";
import type { Subject, WorldHit, WorldHits, WorldQuery } from "../../contract/site/finding.ts";
import type { StashView } from "../../contract/stash/stash.ts";
import { type PageHead, viewGame, viewPage, viewPages } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import type { Services } from "../http/services.ts";
import { textsOf } from "../store/page-texts.ts";
import type { Look, Seat } from "../store/seats.ts";
import { excerptOf, shownText } from "./excerpt.ts";
import { notesOf } from "./notes.ts";
import { needleOf, spacedWords, type Term, termsOf } from "./terms.ts";

// All that is searched here is taken from the member's own views, so nothing hidden can bear on a result or on its order.

interface Text {
  readonly text: string;
  readonly secret: boolean;
  readonly partId?: string;
}

/** A page, an item or the notes. */
interface Candidate {
  readonly subject: Subject;
  readonly texts: readonly Text[];
  /** The folded words of those parts of a page that have any term, by part. Their texts are loaded only to be shown. */
  readonly parts?: ReadonlyMap<string, string>;
}

/** What has every term in its name comes first. After that, pages by name, then the notes, then items by holder. */
export async function searchWorld(
  services: Services,
  seat: Seat,
  { q, before: first }: z.infer<typeof WorldQuery>,
): Promise<WorldHits | Refusal> {
  const terms = termsOf(q);
  if (isRefusal(terms)) return terms;
  if (terms.length === 0) return { found: [], next: null };

  const needles = terms.map(needleOf);
  const hasAll = (words: string): boolean => needles.every((needle) => words.includes(needle));
  const [named, others]: [Candidate[], Candidate[]] = [[], []];
  const pace = pacer();
  for (const candidate of await candidatesFor(services, seat, terms)) {
    const { subject, texts, parts } = candidate;
    const name = subject.kind === "notes" ? "" : spacedWords(subject.name);
    const words = [name, ...texts.map(({ text }) => spacedWords(text)), ...(parts?.values() ?? [])];
    if (hasAll(words.join(""))) (hasAll(name) ? named : others).push(candidate);
    await pace();
  }

  const [all, end] = [[...named, ...others], first + LIMITS.worldPage];
  const found: WorldHit[] = [];
  for (const candidate of all.slice(first, end)) {
    const texts = [...candidate.texts, ...(await partsOf(services, seat, candidate, terms))];
    found.push(await hitOf(candidate.subject, texts, terms));
  }
  return { found, next: all.length > end ? String(end) : null };
}

async function candidatesFor({ db, games }: Services, seat: Seat, terms: readonly Term[]): Promise<Candidate[]> {
  const [{ state, viewer }, words] = await games.read(
    seat,
    async (look) => [look, await wordsOfParts(look, terms)] as const,
  );
  const view = viewGame(state, viewer);
  const npcs = new Map(view.npcs.map((npc) => [npc.id, npc]));
  return [
    ...viewPages(state, viewer).map((page) => pageCandidate(page, npcs.get(page.id), words)),
    { subject: { kind: "notes" }, texts: [{ text: (await notesOf(db, seat)).text, secret: true }] },
    ...itemCandidates(view),
  ];
}

async function wordsOfParts({ db, gameId }: Look, terms: readonly Term[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom("page_parts")
    .select(["id", "words"])
    .where("game_id", "=", gameId)
    .where((where) => where.or(terms.map((term) => where("words", "like", `%${needleOf(term)}%`))))
    .execute();
  return new Map(rows.map(({ id, words }) => [id, words]));
}

function pageCandidate(page: PageHead, npc: NpcView | undefined, words: ReadonlyMap<string, string>): Candidate {
  const { id, name, kind: pageKind, archived } = page;
  return {
    subject: { kind: "page", id, name, pageKind, archived },
    texts: [
      { text: npc?.description ?? "", secret: npc?.secrets?.known === false },
      { text: npc?.secrets?.notes ?? "", secret: true },
    ],
    parts: new Map(page.parts.filter(({ id }) => words.has(id)).map(({ id }) => [id, words.get(id) ?? ""])),
  };
}

function itemCandidates({ characters, stash }: GameView): Candidate[] {
  const heldBy = (holderId: string | null, { items, gear }: Pick<StashView, "items" | "gear">): Candidate[] => [
    ...items.map(({ identified, appearance, known }): Candidate => {
      const texts = identified ? [known?.text, appearance] : [known?.name, known?.text];
      return {
        subject: { kind: "item", holderId, name: (identified && known?.name) || appearance },
        texts: texts.map((text = "") => ({ text, secret: !identified })),
      };
    }),
    ...gear.map(
      ({ name, note }): Candidate => ({
        subject: { kind: "item", holderId, name },
        texts: [{ text: note, secret: false }],
      }),
    ),
  ];
  return [
    ...characters.flatMap(({ id, items, sheet }) => heldBy(id, { items: items ?? [], gear: sheet?.gear ?? [] })),
    ...heldBy(null, stash),
  ];
}

/** The texts of a page's matching parts, or else of its first. Who reads them is asked again, since the game has gone on meanwhile. */
async function partsOf(
  { games }: Services,
  seat: Seat,
  { subject, parts }: Candidate,
  terms: readonly Term[],
): Promise<Text[]> {
  if (subject.kind !== "page") return [];
  const [readable, documents] = await games.read(seat, async ({ db, gameId, state, viewer }) => {
    const all = viewPage(state, viewer, subject.id)?.parts ?? [];
    const readable = parts?.size ? all.filter(({ id }) => parts.has(id)) : all.slice(0, 1);
    return [
      readable,
      await textsOf(
        db,
        gameId,
        readable.map(({ id }) => id),
      ),
    ] as const;
  });
  return readable.flatMap(({ id, secret }) => {
    const document = documents.get(id);
    return document ? [{ text: shownText(document, terms), secret, partId: id }] : [];
  });
}

/** If only its name matched, it shows how its first text begins, and has no line to land on. */
async function hitOf(subject: Subject, texts: readonly Text[], terms: readonly Term[]): Promise<WorldHit> {
  let best: { hit: WorldHit; score: number } = { hit: { subject, secret: false, line: "", snippet: [] }, score: -1 };
  const pace = pacer();
  for (const { text, ...source } of texts.filter(({ text }) => text !== "")) {
    const { excerpt, score } = excerptOf(text, terms);
    if (score > best.score) best = { hit: { subject, ...source, ...excerpt, ...(score === 0 && { line: "" }) }, score };
    await pace();
  }
  return best.hit;
}
