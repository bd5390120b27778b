import type { Command, JSONContent } from "@tiptap/core";
import type { Mark, Node, Schema } from "@tiptap/pm/model";
import { Selection, type Transaction } from "@tiptap/pm/state";
import { isInTable, selectedRect, TableMap } from "@tiptap/pm/tables";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Named } from "../../../../contract/common/primitives.ts";
import { inDeepestList } from "./bounds.ts";

// What the tools do beyond Tiptap's own commands.

export const indent: Command = ({ state, commands }) =>
  !inDeepestList(state.selection.$from) && commands.sinkListItem("listItem");

// On a phone a new row or column would be out of sight, so the caret goes to it.

export const addRow: Command = ({ state, tr, commands, dispatch }) => {
  if (!isInTable(state)) return false;
  const { bottom } = selectedRect(state);
  return commands.addRowAfter() && (!dispatch || goToCell(tr, bottom, 0));
};

export const addColumn: Command = ({ state, tr, commands, dispatch }) => {
  if (!isInTable(state)) return false;
  const { map, top, right } = selectedRect(state);
  return map.width < LIMITS.tableColumns && commands.addColumnAfter() && (!dispatch || goToCell(tr, top, right));
};

function goToCell(tr: Transaction, row: number, column: number): true {
  const { $from } = tr.selection;
  const table = $from.node(1);
  const cell = $from.start(1) + TableMap.get(table).positionAt(row, column, table);
  tr.setSelection(Selection.near(tr.doc.resolve(cell + 1))).scrollIntoView();
  return true;
}

/** After the caret's whole block, since a quote, a list or a table holds no other; or in place of an empty line. */
export function insertBlocks(blocks: JSONContent[], caret: "within" | "after" = "after"): Command {
  return ({ tr, commands, dispatch }) => {
    if (!dispatch) return true;
    const { $to } = tr.selection;
    const to = $to.after(1);
    const from = $to.depth === 1 && $to.parent.content.size === 0 ? $to.before(1) : to;
    commands.insertContentAt({ from, to }, blocks);
    if (caret === "within") tr.setSelection(Selection.near(tr.doc.resolve(from)));
    return commands.scrollIntoView();
  };
}

function emptyRow(type: "tableHeader" | "tableCell"): JSONContent {
  const cell = { type, content: [{ type: "paragraph" }] };
  return { type: "tableRow", content: [cell, cell] };
}

/** Two columns, which fit a phone. */
export const insertTable = insertBlocks(
  [{ type: "table", content: [emptyRow("tableHeader"), emptyRow("tableCell")] }],
  "within",
);

/** To the line after the table, which is made if there is none. */
export const leaveTable: Command = ({ tr, state, commands, dispatch }) => {
  if (!dispatch) return true;
  const after = tr.selection.$to.after(1);
  if (!tr.doc.nodeAt(after)?.isTextblock) tr.insert(after, state.schema.node("paragraph"));
  return commands.setTextSelection(after + 1) && commands.scrollIntoView();
};

export const typeDash: Command = ({ tr }) => Boolean(tr.insertText("—"));

export const startMention: Command = ({ tr }) =>
  Boolean(tr.insertText(/[\p{L}\p{N}]$/u.test(tr.selection.$from.nodeBefore?.text ?? "") ? " @" : "@"));

/** The marks that what is written at the caret takes, so that a spoiler stays whole. */
function stylesAtCaret({ storedMarks, selection }: Transaction): Mark[] {
  return (storedMarks ?? selection.$from.marks()).filter(({ type }) => type.name !== "link" && type.name !== "page");
}

export function writeLink(text: string, href: string): Command {
  return ({ tr, state: { schema } }) =>
    Boolean(
      tr.replaceSelectionWith(schema.text(text, schema.mark("link", { href }).addToSet(stylesAtCaret(tr))), false),
    );
}

/** Writes a name in place of the letters `typed` before the caret. */
function writeName(name: (schema: Schema, marks: readonly Mark[]) => Node, typed: number): Command {
  return ({ tr, state: { schema } }) => {
    const [{ from }, marks] = [tr.selection, stylesAtCaret(tr)];
    return Boolean(tr.replaceWith(from - typed, from, [name(schema, marks), schema.text(" ", marks)]));
  };
}

export function writeMention({ id, name }: Named, typed: number): Command {
  return writeName((schema, marks) => schema.node("mention", { id, label: name }, [], marks), typed);
}

export function writePageName({ id, name }: Named, typed = 0): Command {
  return writeName((schema, marks) => schema.text(name, schema.mark("page", { id }).addToSet(marks)), typed);
}

/** Links the selected words, or with none writes the page's name. */
export function linkToPage(page: Named): Command {
  return ({ tr, commands }) =>
    tr.selection.empty ? commands.command(writePageName(page)) : commands.setMark("page", { id: page.id });
}
