import { type Command, Editor, type JSONContent } from "@tiptap/core";
import { Selection, TextSelection } from "@tiptap/pm/state";
import { tableEditing } from "@tiptap/pm/tables";
import { expect, test } from "vitest";
import { Document } from "../../../../contract/story/document.ts";
import { boundsPlugin } from "./bounds.ts";
import { addColumn, addRow, indent, insertTable, leaveTable } from "./commands.ts";
import { POST_SCHEMA } from "./schema.ts";

const line = (text: string): JSONContent => ({ type: "paragraph", content: [{ type: "text", text }] });
const list = (text: string, ...within: JSONContent[]): JSONContent => ({
  type: "bulletList",
  content: [{ type: "listItem", content: [line(text), ...within] }],
});
const DEEP = list("a", list("b", list("c", list("d", list("e")))));
const LETTERS = [..."abcdefghijklmn"];
const WIDE: JSONContent = {
  type: "table",
  content: [{ type: "tableRow", content: LETTERS.map((letter) => ({ type: "tableCell", content: [line(letter)] })) }],
};

/** Without a page an editor starts none of its plugins. */
function open(): Editor {
  const editor = new Editor({ element: null, extensions: POST_SCHEMA, content: { type: "doc", content: [line("x")] } });
  editor.view.updateState(editor.state.reconfigure({ plugins: [boundsPlugin, tableEditing()] }));
  return editor;
}

const put =
  (json: JSONContent): Command =>
  ({ tr, state }) =>
    Boolean(tr.replaceSelectionWith(state.schema.nodeFromJSON(json)));

test.each([
  ["a fifth level of a list", DEEP, "abcdex"],
  ["a fourteenth column", WIDE, "abcdefghijklmnx"],
])("%s can be sent, and loses no word", (_name, json, words) => {
  const editor = open();
  editor.commands.command(put(json));
  expect(Document.safeParse(editor.getJSON()).error).toBeUndefined();
  expect(editor.state.doc.textContent).toBe(words);
});

const MOVES: Command[] = [
  indent,
  addColumn,
  insertTable,
  leaveTable,
  put(DEEP),
  put(WIDE),
  put({ type: "mention", attrs: { id: "a1", label: "Oskil" } }),
  ({ tr }) => Boolean(tr.insertText("ab")),
  ({ commands }) => commands.toggleBulletList(),
  ({ commands }) => commands.toggleOrderedList(),
  ({ commands }) => commands.splitListItem("listItem"),
  ({ commands }) => commands.liftListItem("listItem"),
  ({ commands }) => commands.toggleWrap("blockquote"),
  ({ commands }) => commands.toggleHeading({ level: 2 }),
  ({ editor, commands }) => !editor.isActive("table") && !editor.isActive("listItem") && commands.setHorizontalRule(),
  ({ commands }) => commands.toggleMark("spoiler"),
  ({ commands }) => commands.setMark("page", { id: "a2" }),
  addRow,
  ({ commands }) => commands.deleteColumn(),
  ({ commands }) => commands.deleteSelection(),
];

test("whatever is done in the editor can be sent", () => {
  let seed = 1;
  const below = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let text = 0; text < 25; text++) {
    const editor = open();
    for (let step = 0; step < 30; step++) {
      const { doc } = editor.state;
      const [from, to] = [0, 1].map(() => Selection.near(doc.resolve(below(doc.content.size))).from) as [
        number,
        number,
      ];
      const range = { from, to: below(4) === 0 ? to : from };
      editor.commands.command(({ tr }) =>
        Boolean(tr.setSelection(TextSelection.between(doc.resolve(range.from), doc.resolve(range.to)))),
      );
      editor.commands.command(MOVES[below(MOVES.length)] as Command);
      expect(Document.safeParse(editor.getJSON()).error, `text ${text}, step ${step}`).toBeUndefined();
    }
  }
});
