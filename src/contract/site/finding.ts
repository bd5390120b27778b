import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Id, Instant, optionalText, whole } from "../common/primitives.ts";
import { EntryView } from "../game/entries.ts";

/** `GET /api/games/:gameId/search`: the entries in which each word of `q` begins a word, newest first. */
export const SearchQuery = z.object({ q: optionalText(LIMITS.line).default(""), before: Id.optional() });

export const Hit = z.object({
  id: Id,
  sceneId: Id,
  at: Instant,
  whispered: z.boolean(),
  /** A post's speaker, which is empty for the narrator; null for a card. */
  speaker: z.string().nullable(),
  snippet: z.array(z.object({ text: z.string(), matched: z.boolean() })),
});
export type Hit = z.infer<typeof Hit>;

/** `next` is the `before` of the following page, if there is one. */
export const Hits = z.object({ found: z.array(Hit), next: Id.nullable() });
export type Hits = z.infer<typeof Hits>;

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
