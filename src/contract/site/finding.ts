import { z } from "zod";
import { PageKind } from "../codex/page.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Instant, optionalText, whole } from "../common/primitives.ts";
import { EntryView } from "../game/entries.ts";

/**
 * `GET /api/games/:gameId/search`: the entries in which each word of `q` begins a word, newest first. The first of four or
 * more words may also lie inside one.
 */
export const SearchQuery = z.object({ q: optionalText(LIMITS.searchCharacters).default(""), before: Id.optional() });

/** The sentence that matches best, and the words around its first match. Neither holds a spoiler's words. */
const Excerpt = z.object({
  line: z.string(),
  snippet: z.array(z.object({ text: z.string(), matched: z.boolean() })),
});
export type Excerpt = z.infer<typeof Excerpt>;

export const Hit = z.object({
  id: Id,
  sceneId: Id,
  at: Instant,
  whispered: z.boolean(),
  /** A post's speaker, which is empty for the narrator; null for a card. */
  speaker: z.string().nullable(),
  /** A card as the caller sees it in its scene, from which a page words its title. */
  card: EntryView.exactOptional(),
  ...Excerpt.shape,
});
export type Hit = z.infer<typeof Hit>;

/** `next` is the `before` of the following page, if there is one. */
export const Hits = z.object({ found: z.array(Hit), next: Id.nullable() });
export type Hits = z.infer<typeof Hits>;

/** `GET /api/games/:gameId/search/world`: the same among pages, NPCs, items and the caller's notes. */
export const WorldQuery = SearchQuery.extend({ before: z.coerce.number().int().min(0).default(0) });

const Subject = z.discriminatedUnion("kind", [
  /** An NPC is found as its page. */
  z.object({ kind: z.literal("page"), id: Id, name: z.string(), pageKind: PageKind, archived: z.boolean() }),
  /** An item or a piece of gear. With no holder it is in the stash. */
  z.object({ kind: z.literal("item"), holderId: Id.nullable(), name: z.string() }),
  z.object({ kind: z.literal("notes") }),
]);
export type Subject = z.infer<typeof Subject>;

/** Its `line` is empty if only its name matched. `secret` and `partId` are those of the text that it shows. */
const WorldHit = z.object({ subject: Subject, secret: z.boolean(), partId: Id.exactOptional(), ...Excerpt.shape });
export type WorldHit = z.infer<typeof WorldHit>;

export const WorldHits = Hits.extend({ found: z.array(WorldHit) });
export type WorldHits = z.infer<typeof WorldHits>;

/** `GET /api/games/:gameId/rolls`: the cards on which a die fell, for one character or for anyone, newest first. */
export const RollsQuery = z.object({ characterId: Id.optional(), before: Id.optional() });
export const Rolls = Hits.extend({ found: z.array(EntryView) });
export type Rolls = z.infer<typeof Rolls>;

/** `GET /api/games/:gameId/notes`. `POST` saves a text over the `revision` that it was written on. */
export const Notes = z.object({
  text: z.string().max(LIMITS.notes),
  revision: whole(0, 2 ** 31 - 2),
});
export type Notes = z.infer<typeof Notes>;

/** The notes as they now stand. They were not `saved` if another device had got there first. */
export const SavedNotes = Notes.extend({ saved: z.boolean() });
export type SavedNotes = z.infer<typeof SavedNotes>;
