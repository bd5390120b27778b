import { z } from "zod";
import { byReference } from "../common/compiled.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, optionalText, whole } from "../common/primitives.ts";

// A post's text, as the editor's JSON. The schema is closed and not recursive, which bounds its nesting.

/** A spoiler is folded away until it is tapped. Every reader of the post is sent it. */
const Style = z.object({ type: z.enum(["bold", "italic", "underline", "strike", "spoiler"]) });

const Mark = z.discriminatedUnion("type", [
  Style,
  /** A link to a page of the codex. */
  z.object({ type: z.literal("page"), attrs: z.object({ id: Id }) }),
  z.object({
    type: z.literal("link"),
    attrs: z.object({ href: z.url({ protocol: /^(https?|mailto)$/ }).max(LIMITS.link) }),
  }),
]);
export type Mark = z.infer<typeof Mark>;

const Inline = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string().min(1), marks: z.array(Mark).max(7).optional() }),
  z.object({ type: z.literal("hardBreak") }),
  /** `id` is a character's or a member's, and `label` the name as it was when written. It is never a link. */
  z.object({
    type: z.literal("mention"),
    attrs: z.object({ id: Id, label: optionalText(LIMITS.name) }),
    marks: z.array(Style).max(5).optional().catch(undefined),
  }),
]);
export type Inline = z.infer<typeof Inline>;

const Inlines = byReference(z.array(Inline).max(LIMITS.postNodes)).optional();
const Paragraph = z.object({ type: z.literal("paragraph"), content: Inlines });
export type Paragraph = z.infer<typeof Paragraph>;

function some<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).min(1).max(LIMITS.postNodes);
}

export interface ListItem {
  type: "listItem";
  content: (Paragraph | List)[];
}

export type List =
  { type: "bulletList"; content: ListItem[] } | { type: "orderedList"; attrs: { start: number }; content: ListItem[] };

/** A list whose items may hold `levels - 1` more levels of lists. */
function listOf(levels: number): z.ZodType<List> & z.core.$ZodTypeDiscriminable {
  const child = levels > 1 ? z.union([Paragraph, listOf(levels - 1)]) : Paragraph;
  const items = some(z.object({ type: z.literal("listItem"), content: some(child) }));
  const content = byReference(items);
  return z.discriminatedUnion("type", [
    z.object({ type: z.literal("bulletList"), content }),
    z.object({
      type: z.literal("orderedList"),
      attrs: z.object({ start: whole(0, LIMITS.quantity) }).default({ start: 1 }),
      content,
    }),
  ]);
}

/** No cell spans another's place. */
const Cell = z.object({ type: z.enum(["tableCell", "tableHeader"]), content: some(Paragraph) });
const Row = z.object({ type: z.literal("tableRow"), content: z.array(Cell).min(1).max(LIMITS.tableColumns) });

/** The post that a quote is from, and who spoke it: empty for the narrator. A typed one has no post. */
const Source = z.object({ entryId: Id.nullable(), speaker: optionalText(LIMITS.name).nullable() });

const Block = z.discriminatedUnion("type", [
  Paragraph,
  /** One without a level is of the first. */
  z.object({
    type: z.literal("heading"),
    attrs: z.object({ level: whole(1, LIMITS.headingLevels) }).optional(),
    content: Inlines,
  }),
  listOf(LIMITS.listLevels),
  z.object({ type: z.literal("table"), content: some(Row) }),
  z.object({
    type: z.literal("blockquote"),
    attrs: Source.default({ entryId: null, speaker: null }),
    content: some(Paragraph),
  }),
  z.object({ type: z.literal("picture"), attrs: z.object({ id: Id, alt: optionalText(LIMITS.line) }) }),
  z.object({ type: z.literal("horizontalRule") }),
]);
export type Block = z.infer<typeof Block>;

export const Document = byReference(
  z.object({ type: z.literal("doc"), content: z.array(Block).max(LIMITS.postNodes) }),
);
export type Document = z.infer<typeof Document>;

export const Speaker = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["narrator", "member"]) }),
  z.object({ kind: z.enum(["character", "npc"]), id: Id }),
]);

export type Speaker = z.infer<typeof Speaker>;
