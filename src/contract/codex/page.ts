import { z } from "zod";
import { Audience, Id, Instant, Name } from "../common/primitives.ts";
import { Document } from "../story/document.ts";

export const PageKind = z.enum(["person", "place", "faction", "clue", "handout", "rule"]);
export type PageKind = z.infer<typeof PageKind>;

export const PageDetails = z.object({ kind: PageKind, name: Name, pictureId: Id.nullable(), archived: z.boolean() });
export type PageDetails = z.infer<typeof PageDetails>;

/** A page exists for whoever reads a part of it or knows its NPC. All here is told from what the viewer may read. */
export const PageSummary = PageDetails.extend({
  id: Id,
  /** The player who wrote it; null for the GM's. */
  authorId: Id.nullable(),
  /** It is that of the NPC with its id, which the viewer knows. Its name and its picture are the NPC's. */
  isNpc: z.boolean(),
  /** The viewer may change its details and add parts: its author, and the GM. */
  editable: z.boolean(),
  /** Who knows of it, besides the GM. Null for all but her. */
  knownTo: Audience.nullable(),
  /** When the viewer could first read a part, and when what they read last changed. Null for an NPC with no such part. */
  knownAt: Instant.nullable(),
  changedAt: Instant.nullable(),
});
export type PageSummary = z.infer<typeof PageSummary>;

export const PartView = z.object({
  id: Id,
  /** The player who wrote it; null for the GM's. */
  authorId: Id.nullable(),
  document: Document,
  /** The viewer may edit it and choose its readers. The GM can read and delete a player's, and no more. */
  mine: z.boolean(),
  /** Not everyone can read it. */
  secret: z.boolean(),
  /** Besides its author and the GM, who alone are told. */
  readers: Audience.nullable(),
  /** What `edit-part` asks for. Null unless it is `mine`. */
  savedAt: Instant.nullable(),
});
export type PartView = z.infer<typeof PartView>;

export const PageText = PageSummary.extend({ parts: z.array(PartView) });
export type PageText = z.infer<typeof PageText>;

/** `GET /api/games/:gameId/pages`, by name. The nameless members of a horde are left out until they gain a part. */
export const PageList = z.object({ pages: z.array(PageSummary) });
export type PageList = z.infer<typeof PageList>;

/** `GET /api/games/:gameId/secret-pages`, for the GM: those that not everyone knows of. */
export const SecretPages = z.object({ ids: z.array(Id) });
export type SecretPages = z.infer<typeof SecretPages>;

/** `GET /api/games/:gameId/pages/:pageId`. An NPC's description, notes and figures are in the game's `npcs`, under this id. */
export const PageView = PageText.extend({
  appearsIn: z.object({
    /** The posts that link to it or that its NPC speaks, and the first of them. */
    scenes: z.array(z.object({ sceneId: Id, count: z.number(), entryId: Id })),
    pages: z.array(PageSummary.pick({ id: true, name: true, kind: true })),
  }),
});
export type PageView = z.infer<typeof PageView>;

/** `GET /api/games/:gameId/codex`: the listed pages with their parts, some at a time. `next` is the following `after`. */
export const CodexQuery = z.object({ after: Id.optional() });
export const Codex = z.object({ pages: z.array(PageText), next: Id.nullable() });
export type Codex = z.infer<typeof Codex>;
