import { Extension, getChangedRanges } from "@tiptap/core";
import { DOMParser, type ParseOptions, type Slice } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { convertTags } from "./tags.ts";

class PasteParser extends DOMParser {
  override parseSlice(pasted: HTMLElement, options?: ParseOptions): Slice {
    // Word processors mark bold and italics with `style` attributes, which the content security policy leaves unread.
    // The pasted elements are never shown: only the marks that they stand for are.
    for (const element of pasted.querySelectorAll<HTMLElement>("[style]")) {
      element.style.cssText = element.getAttribute("style") ?? "";
    }
    // A post has no tables, and a row's cells would run together.
    for (const cell of pasted.querySelectorAll("td, th")) cell.append(" ");
    return super.parseSlice(pasted, options);
  }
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

export const Paste = Extension.create({
  name: "wordProcessorPaste",
  addProseMirrorPlugins() {
    const { schema } = this.editor;
    return [
      new Plugin({ props: { clipboardParser: new PasteParser(schema, DOMParser.fromSchema(schema).rules) } }),
      forumTags(),
    ];
  },
});
