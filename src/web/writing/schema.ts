import { type Extensions, Mark, Node } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { allowedLink } from "./link.ts";

// The editor can hold exactly what contract/document.ts allows, so whatever is pasted can be sent. The kit's own
// heading, quote and link hold more: levels, nesting, and other attributes and protocols.

const Heading = Node.create({
  name: "heading",
  group: "block",
  content: "inline*",
  defining: true,
  parseHTML: () => [{ tag: "h1, h2, h3, h4, h5, h6" }],
  renderHTML: () => ["h3", 0],
});

const Blockquote = Node.create({
  name: "blockquote",
  group: "block",
  content: "paragraph+",
  defining: true,
  parseHTML: () => [{ tag: "blockquote" }],
  renderHTML: () => ["blockquote", 0],
});

const hrefOf = (element: HTMLElement): string | null => allowedLink(element.getAttribute("href") ?? "");

const Link = Mark.create({
  name: "link",
  inclusive: false,
  keepOnSplit: false,
  addAttributes: () => ({ href: { parseHTML: hrefOf } }),
  parseHTML: () => [{ tag: "a[href]", getAttrs: (element) => hrefOf(element) !== null && null }],
  renderHTML: ({ HTMLAttributes }) => ["a", HTMLAttributes, 0],
});

export const POST_SCHEMA: Extensions = [
  StarterKit.configure({
    blockquote: false,
    bulletList: false,
    code: false,
    codeBlock: false,
    heading: false,
    link: false,
    listItem: false,
    listKeymap: false,
    orderedList: false,
    trailingNode: false,
  }),
  Heading,
  Blockquote,
  Link,
];
