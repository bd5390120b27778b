import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Id, optionalText, whole } from "../common/primitives.ts";
import { LibraryEntry } from "./entry.ts";
import { LIBRARY_KINDS } from "./kinds.ts";

const Kind = z.enum(LIBRARY_KINDS);

/** The name of what an entry was imported from; empty for one that was made here. */
export const Pack = optionalText(LIMITS.name);

/** An entry as a library lists it. */
export const Listed = z.object({
  id: Id,
  entry: LibraryEntry,
  pack: Pack,
  /** From players. */
  hidden: z.boolean(),
  /** With every game of the site. */
  shared: z.boolean(),
  /** Null unless it is the caller's to change. */
  revision: z.number().nullable(),
});
export type Listed = z.infer<typeof Listed>;

/** The entries in whose name or text each word of `q` begins a word. With no `kinds` or no `pack`, any will do. */
export const LibraryFilter = z.strictObject({
  q: optionalText(LIMITS.name).default(""),
  kinds: z.array(Kind).max(LIBRARY_KINDS.length).default([]),
  pack: Pack.optional(),
});
export type LibraryFilter = z.infer<typeof LibraryFilter>;

/** `GET /api/library` and `GET /api/games/:gameId/library`. `kinds` is given once for each. */
export const LibraryQuery = z.object({
  ...LibraryFilter.shape,
  kinds: z.union([Kind.transform((kind) => [kind]), z.array(Kind).max(LIBRARY_KINDS.length)]).default([]),
  from: z.coerce.number().int().min(0).max(LIMITS.entries).default(0),
});

/** Those that match by name come first. `own` of the `total` are the caller's, and `next` is the next page's `from`. */
export const LibraryPage = z.object({
  found: z.array(Listed),
  total: z.number(),
  own: z.number(),
  next: z.number().nullable(),
});
export type LibraryPage = z.infer<typeof LibraryPage>;

/** `GET …/library/contents`: how many entries there are of each kind from each pack. */
export const LibraryContents = z.object({ counts: z.array(z.object({ pack: Pack, kind: Kind, count: z.number() })) });
export type LibraryContents = z.infer<typeof LibraryContents>;

/** `POST /api/library/add`. Another of that kind and name that was made here is overwritten only with `replace`. */
export const AddEntry = z.object({
  entry: LibraryEntry,
  hidden: z.boolean().optional(),
  replace: z.boolean().default(false),
});
export type AddEntry = z.infer<typeof AddEntry>;

/** `POST /api/library/edit` saves an entry over the `revision` that it was written on. */
export const EditEntry = z.object({
  id: Id,
  revision: whole(0, 2 ** 31 - 2),
  entry: LibraryEntry,
  hidden: z.boolean().optional(),
});
export type EditEntry = z.infer<typeof EditEntry>;

/** One of the caller's entries, or all of hers that a filter finds. */
export const Selection = z.union([z.strictObject({ id: Id }), z.strictObject({ matching: LibraryFilter })]);
export type Selection = z.infer<typeof Selection>;

/** `POST /api/library/change`. `accept` gives the suggested effects to those of which nobody has said any yet. */
export const ChangeEntries = z.object({
  which: Selection,
  change: z.enum(["hide", "show", "share", "unshare", "accept", "delete"]),
});
export type ChangeEntries = z.infer<typeof ChangeEntries>;

export const Changed = z.object({ changed: z.number() });
export type Changed = z.infer<typeof Changed>;
