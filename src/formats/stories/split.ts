import { LIMITS } from "../../contract/common/limits.ts";
import type { Block, Document, Inline } from "../../contract/story/document.ts";
import { bulkOf, picturesIn, plainText } from "../../referee/text/document.ts";

type Node = { readonly type: string; readonly content?: readonly Node[] | undefined };

/** Halves a post until each part is within a post's limits. It cuts between blocks if it can, and else between words. */
export function splitPost(blocks: readonly Block[]): Document[] {
  const document: Document = { type: "doc", content: [...blocks] };
  if (fits(document)) return [document];
  const parts = halves(document)?.flatMap(({ content }) => splitPost(content)) ?? [document];
  return parts.filter(saysSomething);
}

export function saysSomething(document: Document): boolean {
  return plainText(document).trim() !== "" || picturesIn(document).length > 0;
}

function fits(document: Document): boolean {
  const { nodes, linkCharacters } = bulkOf(document);
  return (
    nodes <= LIMITS.postNodes &&
    linkCharacters <= LIMITS.postLinkCharacters &&
    picturesIn(document).length <= LIMITS.citations &&
    plainText(document).length <= LIMITS.postCharacters
  );
}

/** Two nodes like this one, which share out what it holds. */
function halves<Whole extends Node>(node: Whole): [Whole, Whole] | null {
  const { content = [] } = node;
  const [only] = content;
  if (!only) return node.type === "text" ? (textHalves(node as Node as Text) as [Node, Node] as [Whole, Whole]) : null;
  const middle = Math.ceil(content.length / 2);
  const shares =
    content.length > 1 ? [content.slice(0, middle), content.slice(middle)] : halves(only)?.map((half) => [half]);
  if (!shares) return null;
  const [first = [], second = []] = shares;
  const { attrs } = node as { readonly attrs?: { readonly start?: number } };
  const start =
    attrs?.start === undefined || content.length === 1 ? null : Math.min(attrs.start + middle, LIMITS.quantity);
  return [
    { ...node, content: first },
    { ...node, ...(start !== null && { attrs: { start } }), content: second },
  ];
}

type Text = Extract<Inline, { type: "text" }>;

function textHalves(node: Text): [Text, Text] {
  const { text } = node;
  const middle = Math.floor(text.length / 2);
  const space = text.indexOf(" ", middle) + 1;
  const whole = middle + Number((text.codePointAt(middle - 1) ?? 0) > 0xffff);
  const cut = space > 0 && space < middle * 1.5 ? space : whole;
  return [
    { ...node, text: text.slice(0, cut) },
    { ...node, text: text.slice(cut) },
  ];
}
