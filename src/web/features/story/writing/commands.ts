import type { Command, JSONContent } from "@tiptap/core";
import { Selection } from "@tiptap/pm/state";
import { isInTable, selectedRect } from "@tiptap/pm/tables";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { inDeepestList } from "./bounds.ts";

// What the tools do beyond Tiptap's own commands.

export const indent: Command = ({ state, commands }) =>
  !inDeepestList(state.selection.$from) && commands.sinkListItem("listItem");

export const addColumn: Command = ({ state, commands }) =>
  isInTable(state) && selectedRect(state).map.width < LIMITS.tableColumns && commands.addColumnAfter();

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
