import { z } from "zod";
import { Speaker } from "./command-parts.ts";
import { Document } from "./document.ts";
import { LIMITS } from "./limits.ts";
import { Audience, Id } from "./primitives.ts";

/** It may be longer than a post can be. */
const Draft = z.object({ speaker: Speaker, audience: Audience, document: Document, note: z.string() });

/** The narration of an NPC turn is kept beside the scene's other draft. */
export const DraftQuery = z.object({ purpose: z.enum(["post", "narration"]).default("post") });
export type DraftPurpose = z.infer<typeof DraftQuery>["purpose"];

/** With no key there never was a draft. With a key and no draft, it was sent or emptied. */
export const HeldDraft = z.object({ key: Id.nullable(), draft: Draft.nullable() });
export type HeldDraft = z.infer<typeof HeldDraft>;

export const SaveDraft = z.object({
  /** New for each change. Sending the post with this `Idempotency-Key` removes the draft. */
  key: Id,
  /** The keys of the copies that it grew from. It takes the place of no other. */
  replaces: z.array(Id).max(LIMITS.draftKeys),
  draft: Draft.nullable(),
});
export type SaveDraft = z.infer<typeof SaveDraft>;

export const PictureQuery = z.object({ purpose: z.enum(["handout", "portrait"]).default("handout") });
export type PicturePurpose = z.infer<typeof PictureQuery>["purpose"];

export const Uploaded = z.object({ id: Id });
export type Uploaded = z.infer<typeof Uploaded>;
