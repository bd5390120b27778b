import { Extension } from "@tiptap/core";
import { Fragment, type Node, type ResolvedPos } from "@tiptap/pm/model";
import { Plugin, TextSelection, type Transaction } from "@tiptap/pm/state";
import { LIMITS } from "../../../../contract/common/limits.ts";

// What the contract bounds and a ProseMirror schema cannot. Nothing is refused, so no words are lost.

const isList = (node: Node): boolean => node.type.isInGroup("list");

/** Each level is a list and its item. */
export const inDeepestList = ({ depth }: ResolvedPos): boolean => depth >= LIMITS.listLevels * 2;

function paragraphsIn(node: Node): Node[] {
  return node.isTextblock ? [node] : node.children.flatMap(paragraphsIn);
}

/** An item of the deepest level, followed by the items of the lists within it. */
function flattened(item: Node): Node[] {
  const items: Node[] = [];
  let own: Node[] = [];
  for (const child of [...item.children, null]) {
    if (child?.isTextblock) own.push(child);
    else {
      if (own.length > 0) items.push(item.copy(Fragment.from(own)));
      items.push(...(child?.children.flatMap(flattened) ?? []));
      own = [];
    }
  }
  return items;
}

/** Changes are made from the end, so that each leaves the positions of the rest as they were. */
function keepWithinBounds(tr: Transaction): void {
  const changes: (() => void)[] = [];
  const { doc } = tr;
  doc.descendants((node, from) => {
    const to = from + node.nodeSize;
    const { name } = node.type;
    if (name === "listItem" && node.children.some(isList) && inDeepestList(doc.resolve(from + 1))) {
      changes.push(() => tr.replaceWith(from, to, flattened(node)));
      return false;
    }
    if (name === "tableRow" && node.childCount > LIMITS.tableColumns) {
      const kept = node.children.slice(0, LIMITS.tableColumns - 1);
      const last = node.child(kept.length);
      const beyond = node.children.slice(LIMITS.tableColumns).flatMap(paragraphsIn);
      const joined = last.copy(Fragment.from([...last.children, ...beyond.filter(({ childCount }) => childCount > 0)]));
      changes.push(() => tr.replaceWith(to - 1 - node.content.size + Fragment.from(kept).size, to - 1, joined));
      return false;
    }
    if (name === "mention") {
      for (const mark of node.marks.filter(({ type }) => type.name === "link" || type.name === "page"))
        changes.push(() => tr.removeMark(from, to, mark));
    }
    return true;
  });
  const { parent, parentOffset } = tr.selection.$head;
  for (const change of changes.reverse()) change();
  if (!tr.docChanged || !parent.isTextblock || tr.selection.$head.parent === parent) return;
  // The caret follows its paragraph.
  tr.doc.descendants((node, from) => {
    if (node === parent) tr.setSelection(TextSelection.create(tr.doc, from + 1 + parentOffset));
  });
}

/** Too deep a list joins the deepest level, cells past the last column join it, and a mention is never a link. */
export const boundsPlugin = new Plugin({
  appendTransaction(transactions, _before, { tr }) {
    if (transactions.some(({ docChanged }) => docChanged)) keepWithinBounds(tr);
    return tr.docChanged ? tr : null;
  },
});

export const Bounds = Extension.create({ name: "bounds", addProseMirrorPlugins: () => [boundsPlugin] });
