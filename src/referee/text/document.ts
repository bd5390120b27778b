import type { Block, Document, Inline, List, Mark, Paragraph } from "../../contract/story/document.ts";

/** What stands for a spoiler's words. */
export const VEIL = "▒▒▒";

/**
 * A post's words without their formatting, a line for each paragraph and for each row of a table. A picture stands as its
 * description. Spoilers are in the clear: whatever is shown unasked takes `veiledText`.
 */
export function plainText(document: Document): string {
  return textOf(document.content.flatMap((block) => linesOf(block, "\t")));
}

/** The same with `VEIL` for each spoiler, for an excerpt, an alert or a preview. */
export function veiledText(document: Document): string {
  return plainText(withSpoilers(document, () => VEIL));
}

/** The document with each run of a spoiler in a paragraph as the text that `replace` makes of its words. */
export function withSpoilers(document: Document, replace: (hidden: string) => string): Document {
  return withLines(document, (inlines) =>
    runsOf(inlines).flatMap(({ spoiler, content }): Inline[] =>
      spoiler ? [{ type: "text", text: replace(content.map(inlineText).join("")) }] : content,
    ),
  );
}

/** The document with the content of each paragraph and heading changed, however deep it lies. */
export function withLines(document: Document, change: (inlines: Inline[]) => Inline[]): Document {
  const changed = <Held extends Node | Document>(node: Held): Held => {
    if (!("content" in node) || !node.content) return node;
    const isLine = node.type === "paragraph" || node.type === "heading";
    return { ...node, content: isLine ? change(node.content) : node.content.map(changed) };
  };
  return changed(document);
}

export interface Run {
  readonly spoiler: boolean;
  readonly content: Inline[];
}

/** A paragraph's content as spoilers and what lies between them. A line break stays with what it follows. */
export function runsOf(inlines: readonly Inline[]): Run[] {
  const runs: Run[] = [];
  for (const inline of inlines) {
    const last = runs.at(-1);
    const spoiler = inline.type === "hardBreak" ? last?.spoiler : inline.marks?.some(({ type }) => type === "spoiler");
    if (last?.spoiler === Boolean(spoiler)) last.content.push(inline);
    else runs.push({ spoiler: Boolean(spoiler), content: [inline] });
  }
  return runs;
}

/** A post's own words in one line, for an excerpt: its quotes are left out and its spoilers veiled. */
export function ownWords({ content }: Document): string {
  const own = content.filter(({ type }) => type !== "blockquote");
  return veiledText({ type: "doc", content: own }).replace(/\s+/g, " ").trim();
}

/** A post's own words as a quote can hold them, with their marks: a paragraph for each item and row. */
export function quotable({ content }: Document): Paragraph[] {
  return content
    .filter(({ type }) => type !== "blockquote" && type !== "picture")
    .flatMap((block) => linesOf(block, " · "))
    .filter((line) => line.length > 0)
    .map((line) => ({ type: "paragraph", content: line }));
}

const words = (text: string): Inline => ({ type: "text", text });

function linesOf(block: Block, betweenCells: string): Inline[][] {
  const within = (blocks: readonly Block[]): Inline[][] => blocks.flatMap((held) => linesOf(held, betweenCells));
  switch (block.type) {
    case "horizontalRule":
      return [[]];
    case "picture":
      return [[words(block.attrs.alt)]];
    case "blockquote":
      return within(block.content);
    case "bulletList":
    case "orderedList":
      return block.content.flatMap((item, index) => {
        const [first = [], ...rest] = within(item.content);
        const marker = block.type === "orderedList" ? `${block.attrs.start + index}. ` : "• ";
        // An empty list must not pass for something written.
        return [first.length > 0 ? [words(marker), ...first] : [], ...rest];
      });
    case "table":
      return block.content.map((row) => {
        const cells = row.content.map((cell) => joined(within(cell.content), " "));
        return cells.some((cell) => cell.length > 0) ? joined(cells, betweenCells) : [];
      });
    case "heading":
    case "paragraph":
      return [block.content ?? []];
  }
}

function joined(lines: readonly Inline[][], between: string): Inline[] {
  return lines.flatMap((line, index) => (index > 0 ? [words(between), ...line] : line));
}

function textOf(lines: readonly Inline[][]): string {
  return lines.map((line) => line.map(inlineText).join("")).join("\n");
}

function inlineText(inline: Inline): string {
  if (inline.type === "mention") return `@${inline.attrs.label}`;
  return inline.type === "text" ? inline.text : "\n";
}

type Table = Extract<Block, { type: "table" }>;
type Row = Table["content"][number];
type Node = Block | Inline | List["content"][number] | Row | Row["content"][number];

/** These nodes and all that they hold, in order. */
function nodesIn(nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node);
    if ("content" in node && node.content) nodesIn(node.content, found);
  }
  return found;
}

function marksOf(nodes: readonly Node[]): Mark[] {
  return nodes.flatMap((node) => (node.type === "text" ? (node.marks ?? []) : []));
}

/** What a post takes to store and to show, besides its words. */
export function bulkOf({ content }: Document): { nodes: number; linkCharacters: number } {
  const nodes = nodesIn(content);
  const marks = marksOf(nodes);
  return {
    nodes: nodes.length + marks.length,
    linkCharacters: marks.reduce((sum, mark) => sum + (mark.type === "link" ? mark.attrs.href.length : 0), 0),
  };
}

// The ids that a post's text refers to, each once.

export function picturesIn({ content }: Document): string[] {
  return [...new Set(content.flatMap((block) => (block.type === "picture" ? [block.attrs.id] : [])))];
}

export function quotedIn({ content }: Document): string[] {
  return [...new Set(content.flatMap((block) => (block.type === "blockquote" ? (block.attrs.entryId ?? []) : [])))];
}

/** A mention inside a quote was someone else's, and calls nobody again. */
export function mentionedIn({ content }: Document): string[] {
  const inlines = nodesIn(content.filter(({ type }) => type !== "blockquote"));
  return [...new Set(inlines.flatMap((inline) => (inline.type === "mention" ? [inline.attrs.id] : [])))];
}

export function pagesIn({ content }: Document): string[] {
  return [...new Set(marksOf(nodesIn(content)).flatMap((mark) => (mark.type === "page" ? [mark.attrs.id] : [])))];
}
