import { Document } from "../../../contract/story/document.ts";

interface Node {
  readonly type: string;
  readonly text?: string;
  readonly attrs?: object | undefined;
  readonly marks?: readonly Node[] | undefined;
  readonly content?: readonly Node[] | undefined;
}

const SHORT: Readonly<Record<string, string>> = {
  paragraph: "p",
  heading: "h",
  blockquote: "quote",
  bulletList: "ul",
  orderedList: "ol",
  listItem: "li",
  tableRow: "tr",
  tableCell: "td",
  tableHeader: "th",
  hardBreak: "br",
  horizontalRule: "hr",
};

function nameOf({ type, attrs = {} }: Node): string {
  return [SHORT[type] ?? type, ...Object.values(attrs).filter((value) => value !== null)].join(":");
}

function written(node: Node): string {
  const bare = node.text ?? `${nameOf(node)}(${(node.content ?? []).map(written).join("")})`;
  return (node.marks ?? []).reduceRight((inner, mark) => `${nameOf(mark)}<${inner}>`, bare);
}

/** A document in a line, as `ol:4(li(p(a bold<b>)))`. It throws at one that the contract refuses. */
export function outline(document: unknown): string {
  return Document.parse(document).content.map(written).join(" ");
}
