import { Extension, getChangedRanges } from "@tiptap/core";
import { DOMParser, Fragment, type ParseOptions, type ResolvedPos, Slice } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { convertTags } from "./tags.ts";

/** What was pasted or dropped besides text: a file to upload, or pictures of another site, which are left out. */
export type Brought = File | "foreign" | null;

const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, table";

/** Puts what a post has no node for in a form that it has. The pasted elements are never shown. */
function simplify(pasted: HTMLElement): void {
  // Word processors mark bold and italics with `style` attributes, which the content security policy leaves unread.
  for (const element of pasted.querySelectorAll<HTMLElement>("[style], [hidden]")) {
    element.style.cssText = element.getAttribute("style") ?? "";
    // What its writer could not see must not be published.
    if (element.hidden || element.style.display === "none" || element.style.visibility === "hidden") element.remove();
  }
  // A row's cells would run together.
  for (const cell of pasted.querySelectorAll("td, th")) cell.append(" ");
  for (const list of pasted.querySelectorAll("ol, ul")) {
    const first = Number(list.getAttribute("start")) || 1;
    list.querySelectorAll(":scope > li").forEach((item, index) => {
      const line = item.querySelector(":scope > p") ?? item;
      line.prepend(list.matches("ol") ? `${first + index}. ` : "• ");
    });
  }
  // A break between two paragraphs stands for one empty line, and would show as two.
  for (const empty of pasted.querySelectorAll(`:is(${BLOCKS}) + br`)) {
    if (!empty.previousSibling?.nodeValue?.trim()) empty.replaceWith(pasted.ownerDocument.createElement("p"));
  }
}

/** A paragraph for each line, the empty ones included. */
function parseText(text: string, at: ResolvedPos): Slice {
  const { schema } = at.doc.type;
  const lines = text.split(/\r\n?|\n/);
  const paragraphs = lines.map((line) => schema.node("paragraph", null, line ? schema.text(line, at.marks()) : []));
  return Slice.maxOpen(Fragment.from(paragraphs));
}

/** Only what is pasted is read for a forum's tags: what is typed stays as typed. */
const forumTags = (): Plugin =>
  new Plugin({
    appendTransaction(transactions, _before, { tr }) {
      const paste = transactions.find((transaction) => transaction.getMeta("uiEvent") === "paste");
      const [range] = paste ? getChangedRanges(paste) : [];
      if (range) convertTags(tr, range.newRange.from, range.newRange.to);
      return tr.docChanged ? tr : null;
    },
  });

export function pasting(onBrought: (brought: Brought) => void): Extension {
  let foreign = false;

  class PasteParser extends DOMParser {
    override parseSlice(pasted: HTMLElement, options?: ParseOptions): Slice {
      simplify(pasted);
      foreign = [...pasted.querySelectorAll("img")].some((picture) => !picture.closest("figure[data-tirada-id]"));
      return super.parseSlice(pasted, options);
    }
  }

  function take(data: DataTransfer | null, { content }: Slice): boolean {
    // A word processor adds a picture of the text that it copies, and the text is what was meant.
    const prose = data?.types.includes("text/html") && content.textBetween(0, content.size).trim() !== "";
    const file = prose ? undefined : data?.files[0];
    onBrought(file ?? (foreign ? "foreign" : null));
    foreign = false;
    return file !== undefined;
  }

  return Extension.create({
    name: "wordProcessorPaste",
    addProseMirrorPlugins() {
      const { schema } = this.editor;
      const clipboard = new Plugin({
        props: {
          clipboardParser: new PasteParser(schema, DOMParser.fromSchema(schema).rules),
          clipboardTextParser: parseText,
          handlePaste: (_view, { clipboardData }, slice) => take(clipboardData, slice),
          handleDrop: (_view, { dataTransfer }, slice) => take(dataTransfer, slice),
        },
      });
      return [clipboard, forumTags()];
    },
  });
}
