import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Id, optionalText } from "../common/primitives.ts";

// A post's text, as the editor's JSON. The schema is closed and not recursive, which bounds its nesting.

const Mark = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["bold", "italic", "underline", "strike"]) }),
  z.object({
    type: z.literal("link"),
    attrs: z.object({ href: z.url({ protocol: /^(https?|mailto)$/ }).max(LIMITS.link) }),
  }),
]);

const Inline = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string().min(1), marks: z.array(Mark).max(5).optional() }),
  z.object({ type: z.literal("hardBreak") }),
  /** `id` is a character's or a member's, and `label` the name as it was when written. */
  z.object({ type: z.literal("mention"), attrs: z.object({ id: Id, label: optionalText(LIMITS.name) }) }),
]);
export type Inline = z.infer<typeof Inline>;

const Inlines = z.array(Inline).max(LIMITS.postNodes).optional();
const Paragraph = z.object({ type: z.literal("paragraph"), content: Inlines });

/** The post that a quote is from, and who spoke it: empty for the narrator. A typed one has no post. */
const Source = z.object({ entryId: Id.nullable(), speaker: optionalText(LIMITS.name).nullable() });

const Block = z.discriminatedUnion("type", [
  Paragraph,
  z.object({ type: z.literal("heading"), content: Inlines }),
  z.object({
    type: z.literal("blockquote"),
    attrs: Source.default({ entryId: null, speaker: null }),
    content: z.array(Paragraph).min(1).max(LIMITS.postNodes),
  }),
  z.object({ type: z.literal("picture"), attrs: z.object({ id: Id, alt: optionalText(LIMITS.line) }) }),
  z.object({ type: z.literal("horizontalRule") }),
]);
export type Block = z.infer<typeof Block>;

export const Document = z.object({ type: z.literal("doc"), content: z.array(Block).max(LIMITS.postNodes) });
export type Document = z.infer<typeof Document>;

export const Speaker = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["narrator", "member"]) }),
  z.object({ kind: z.enum(["character", "npc"]), id: Id }),
]);

export type Speaker = z.infer<typeof Speaker>;
