import type { Document, Inline } from "../../contract/story/document.ts";
import { pagesIn } from "./document.ts";
import { same } from "./same.ts";

type Knows = (pageId: string) => boolean;

/** A text as it reads to someone: a link to a page that they do not know is as if it had never been made. */
export function withKnownLinks(document: Document, knows: Knows): Document {
  return pagesIn(document).every(knows) ? document : unlinked(document, knows);
}

/**
 * What to store for an edit by someone who was shown `withKnownLinks`: the blocks that they left alone keep the links that they
 * could not see. If they changed nothing, it is `before` itself.
 */
export function relinked(edited: Document, before: Document | undefined, knows: Knows): Document {
  if (!before) return edited;
  const shown = withKnownLinks(before, knows);
  if (same(withKnownLinks(edited, knows), shown)) return before;
  if (shown === before) return edited;
  const originals = new Map(shown.content.map((block, index) => [keyOf(block), before.content[index]]));
  const content = edited.content.map((block) => {
    const original = originals.get(keyOf(block));
    originals.delete(keyOf(block));
    return original ?? block;
  });
  return { ...edited, content };
}

/** The same for equal blocks, in whatever order their fields come. */
function keyOf(block: object): string {
  return JSON.stringify(block, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

interface Node {
  readonly type: string;
  readonly content?: readonly Node[] | undefined;
}

function unlinked<Holder extends Node>(node: Holder, knows: Knows): Holder {
  if (!node.content) return node;
  const holdsText = node.type === "paragraph" || node.type === "heading";
  const content = holdsText
    ? unlinkedRuns(node.content as readonly Inline[], knows)
    : node.content.map((child) => unlinked(child, knows));
  return { ...node, content };
}

/** The seam between two runs that look alike would show where a link had been. */
function unlinkedRuns(inlines: readonly Inline[], knows: Knows): Inline[] {
  const runs: Inline[] = [];
  for (const inline of inlines) {
    if (inline.type !== "text") {
      runs.push(inline);
      continue;
    }
    const marks = (inline.marks ?? []).filter((mark) => mark.type !== "page" || knows(mark.attrs.id));
    const last = runs.at(-1);
    if (last?.type === "text" && same(last.marks ?? [], marks)) last.text += inline.text;
    else runs.push({ type: "text", text: inline.text, ...(marks.length > 0 && { marks }) });
  }
  return runs;
}
