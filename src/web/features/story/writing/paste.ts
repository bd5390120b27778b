import { Extension } from "@tiptap/core";
import { DOMParser, type ParseOptions, type ResolvedPos, Slice } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import type { Block, Document, Inline, Mark } from "../../../../contract/story/document.ts";
import { withForumTags } from "../../../../referee/markup/forum-tags.ts";
import { documentFromHtml } from "../../../../referee/markup/html.ts";
import { linesIn } from "../../../../referee/markup/lines.ts";
import type { Cell } from "../../../../referee/markup/place.ts";
import { documentFromText, tableFromText } from "../../../../referee/markup/text.ts";
import { DocumentWriter, paragraphOf, textOf, withinNodes } from "../../../../referee/markup/writer.ts";
import { plainText } from "../../../../referee/text/document.ts";

/** What was pasted or dropped besides text: a file to upload, pictures of another site, which are left out, or too much formatting to keep. */
export type Brought = File | "foreign" | "unformatted" | null;

const isList = (type: string | undefined): boolean => type === "bulletList" || type === "orderedList";

/** Blocks as the paragraphs that a cell can hold, so that they do not cut its table in two. */
function forCell(document: Document): Block[] {
  const writer = new DocumentWriter();
  const node: Cell = { type: "tableCell", content: [] };
  const cell = { table: { type: "table" as const, content: [] }, node };
  const pictures: Block[] = [];
  for (const part of linesIn(document)) {
    if ("inlines" in part) writer.line(part.inlines, { ...part.place, cell });
    else if (part.type === "picture") pictures.push(part);
  }
  return [...node.content, ...pictures];
}

/** The blocks that a document comes to where it is pasted. */
function blocksAt(document: Document, at: ResolvedPos): Block[] {
  const { content } = document;
  const [line, second] = linesIn(document);
  // A few words bring along the heading or the item that they were copied from, which only an empty line takes.
  const words = line && !second && "inlines" in line && !line.place.quote;
  if (words && (at.depth > 1 || at.parent.content.size > 0)) return [paragraphOf([...line.inlines])];
  const inTable = at.depth > 0 && at.node(1).type.name === "table";
  if (inTable) return content.length === 1 && content[0]?.type === "table" ? content : forCell(document);
  // The caret needs a line to go on from.
  return /^(table|picture|horizontalRule)$/.test(content.at(-1)?.type ?? "") ? [...content, paragraphOf([])] : content;
}

/** A few words keep the spaces that were selected with them, which HTML does not show at a line's ends. */
function withOuterSpaces(content: Block[], copied: string): Block[] {
  const [only, second] = content;
  if (second || only?.type !== "paragraph" || !only.content) return content;
  const kept = plainText({ type: "doc", content });
  const space = (edge: RegExp): Inline[] => (edge.test(copied) && !edge.test(kept) ? [textOf(" ")] : []);
  return [paragraphOf([...space(/^[\r\n]* \S/), ...only.content, ...space(/\S [\r\n]*$/)])];
}

/** A paragraph at either end joins the words beside it, and a list the list that it is pasted in. Other blocks stay whole. */
function sliceAt(document: Document, at: ResolvedPos, copied = ""): Slice {
  const blocks = withOuterSpaces(blocksAt(document, at), copied);
  const { content } = at.doc.type.schema.nodeFromJSON({ type: "doc", content: blocks });
  const open = Slice.maxOpen(content);
  const inList = at.depth > 0 && isList(at.node(1).type.name);
  const joins = (block: Block | undefined): boolean => block?.type === "paragraph" || (inList && isList(block?.type));
  return new Slice(content, joins(blocks[0]) ? open.openStart : 0, joins(blocks.at(-1)) ? open.openEnd : 0);
}

export function pasting(onBrought: (brought: Brought) => void): Extension {
  let lost: Exclude<Brought, File> = null;
  /** ProseMirror opens both ends of what a parser gives it, so the slice is handed over again afterwards. */
  let read: Slice | null = null;

  function readAt(pasted: Document, at: ResolvedPos, copied?: string): Slice {
    const whole = withForumTags(pasted);
    const kept = withinNodes(whole);
    if (kept !== whole) lost = "unformatted";
    read = sliceAt(kept, at, copied);
    return read;
  }

  class PasteParser extends DOMParser {
    override parseSlice(pasted: HTMLElement, options: ParseOptions = {}): Slice {
      const foreign = [...pasted.querySelectorAll("img")].some((picture) => !picture.closest("figure[data-tirada-id]"));
      lost = foreign ? "foreign" : null;
      // ProseMirror keeps spaces only in an editor's own copy, which the schema reads back exactly.
      if (options.preserveWhitespace || !options.context) return super.parseSlice(pasted, options);
      const document = documentFromHtml(pasted, { own: true, picture: () => null });
      return readAt(document, options.context, pasted.textContent ?? "");
    }
  }

  function parseText(text: string, at: ResolvedPos, plain: boolean): Slice {
    const marks = at.marks().map((mark) => mark.toJSON() as Mark);
    return readAt((plain ? null : tableFromText(text)) ?? documentFromText(text, marks), at);
  }

  function handOver(opened: Slice): Slice {
    const slice = read ?? opened;
    read = null;
    return slice;
  }

  function take(data: DataTransfer | null, { content }: Slice): boolean {
    // A word processor adds a picture of the text that it copies, and the text is what was meant.
    const prose = data?.types.includes("text/html") && content.textBetween(0, content.size).trim() !== "";
    const file = prose ? undefined : data?.files[0];
    onBrought(file ?? lost);
    lost = null;
    return file !== undefined;
  }

  return Extension.create({
    name: "pasting",
    addProseMirrorPlugins() {
      const { schema } = this.editor;
      const clipboard = new Plugin({
        props: {
          clipboardParser: new PasteParser(schema, DOMParser.fromSchema(schema).rules),
          clipboardTextParser: parseText,
          transformPasted: handOver,
          handlePaste: (_view, { clipboardData }, slice) => take(clipboardData, slice),
          handleDrop: (_view, { dataTransfer }, slice) => take(dataTransfer, slice),
        },
      });
      return [clipboard];
    },
  });
}
