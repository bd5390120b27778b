import { z } from "zod";
import { Card, Entry } from "../common/card.ts";
import { Id, Instant } from "../common/primitives.ts";
import { Document } from "./document.ts";

const Post = Entry.extend({
  kind: z.literal("post"),
  /** `name` is as it was when written, and empty for the narrator. `id` is a character's; an NPC's is the GM's to see. */
  speaker: z.object({
    kind: z.enum(["narrator", "member", "character", "npc"]),
    id: Id.nullable(),
    name: z.string(),
    /** If its player wrote as a companion, the character that it went with. */
    companionOf: Id.exactOptional(),
    /** An NPC's page of the codex, for those who know of it. */
    pageId: Id.exactOptional(),
  }),
  document: Document,
  /** Out of character. */
  note: z.string(),
  editedAt: Instant.nullable(),
  pinned: z.boolean(),
  /** It was written elsewhere, at `at`, and moved in. It has no author here, and is in the GM's hands. */
  imported: z.literal(true).exactOptional(),
  /** What stood beside an imported post's text, such as its recipients, notes or rolls. For the GM alone. */
  aside: z.string().exactOptional(),
});

const Roll = Card.extend({
  kind: z.literal("roll"),
  characterId: Id.nullable(),
  label: z.string(),
  expression: z.string(),
  dice: z.array(z.number()),
  total: z.number(),
});

export const STORY_CARDS = [Post, Roll] as const;
