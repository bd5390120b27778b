import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Audience, Id } from "../common/primitives.ts";
import { Document, Speaker } from "../story/document.ts";

/** It may be longer than a post can be. */
const Draft = z.object({ speaker: Speaker, audience: Audience, document: Document, note: z.string() });

/** The narration of an NPC turn is kept beside the scene's other draft. */
export const DraftQuery = z.object({ purpose: z.enum(["post", "narration"]).default("post") });

/** With no key there never was a draft. With a key and no draft, it was sent or emptied. */
export const HeldDraft = z.object({ key: Id.nullable(), draft: Draft.nullable() });
export type HeldDraft = z.infer<typeof HeldDraft>;

export const SaveDraft = z.object({
  /** New for each change. Sending the post with this `Idempotency-Key` removes the draft. */
  key: Id,
  /** The keys of the copies that it grew from. It takes the place of no other. */
  replaces: z.array(Id).max(LIMITS.draftKeys),
  /** It grew from text that the server held. If that has since been sent or emptied, it is not brought back. */
  continues: z.boolean().default(false),
  draft: Draft.nullable(),
});
export type SaveDraft = z.infer<typeof SaveDraft>;

/** What is typed into any other form is text that only its writer's devices read, under a name that they choose. */
export const SaveForm = SaveDraft.extend({
  name: z
    .string()
    .max(2 * LIMITS.line)
    .regex(/^(?!(post|narration)\.)./),
  draft: z.string().nullable(),
});
export const HeldForm = HeldDraft.extend({ draft: z.string().nullable() });
export type HeldForm = z.infer<typeof HeldForm>;

/** A scene's is named `PURPOSE.SCENE`. `taken` has the last key that was saved from each of the latest sessions. */
export const Drafts = z.object({
  drafts: z.array(
    z.object({ name: z.string(), key: Id, draft: z.union([Draft, z.string()]).nullable(), taken: z.array(Id) }),
  ),
});
export type Drafts = z.infer<typeof Drafts>;

export const PictureQuery = z.object({ purpose: z.enum(["handout", "portrait"]).default("handout") });
export type PicturePurpose = z.infer<typeof PictureQuery>["purpose"];

export const Uploaded = z.object({ id: Id });
export type Uploaded = z.infer<typeof Uploaded>;
