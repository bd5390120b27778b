import { type Attribute, type Extensions, Mark, Node } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { LIMITS } from "../../../../contract/common/limits.ts";

// The editor can hold exactly what contract/story/document.ts allows, so whatever is pasted can be sent. The kit's own
// heading, quote and link hold more: levels, nesting, and other attributes and protocols.

const Heading = Node.create({
  name: "heading",
  group: "block",
  content: "inline*",
  defining: true,
  parseHTML: () => [{ tag: "h1, h2, h3, h4, h5, h6" }],
  renderHTML: () => ["h3", 0],
});

/** An attribute that survives cutting and pasting within the site, so that a moved quote keeps its source. */
function carried(name: string, fallback: string | null): Attribute {
  return {
    default: fallback,
    parseHTML: (element) => element.getAttribute(`data-tirada-${name}`),
    renderHTML: (attrs) => ({ [`data-tirada-${name}`]: attrs[name] }),
  };
}

const Blockquote = Node.create({
  name: "blockquote",
  group: "block",
  content: "paragraph+",
  defining: true,
  addAttributes: () => ({ entryId: carried("entryId", null), speaker: carried("speaker", null) }),
  parseHTML: () => [{ tag: "blockquote" }],
  renderHTML: ({ HTMLAttributes }) => ["blockquote", HTMLAttributes, 0],
});

const Mention = Node.create({
  name: "mention",
  group: "inline",
  inline: true,
  atom: true,
  addAttributes: () => ({
    id: carried("id", ""),
    // Read from its text, which is all that a mention copied from a published post has.
    label: {
      default: "",
      rendered: false,
      parseHTML: (element) => (element.textContent ?? "").replace(/^@/, "").slice(0, LIMITS.name),
    },
  }),
  parseHTML: () => [{ tag: "span[data-tirada-id]" }],
  renderHTML: ({ node, HTMLAttributes }) => ["span", HTMLAttributes, `@${node.attrs.label}`],
  renderText: ({ node }) => `@${node.attrs.label}`,
});

/** A picture from another site is dropped: showing it would tell that site who reads. */
const Picture = Node.create({
  name: "picture",
  group: "block",
  atom: true,
  addAttributes: () => ({ id: carried("id", ""), alt: carried("alt", "") }),
  parseHTML: () => [{ tag: "figure[data-tirada-id]" }],
  renderHTML: ({ HTMLAttributes }) => ["figure", HTMLAttributes],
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
  Mention,
  Picture,
  Link,
];

/** An address in the form that a post may hold, or null if it may not hold it. */
export function allowedLink(address: string): string | null {
  try {
    const { protocol, href } = new URL(address);
    return /^(https?|mailto):$/.test(protocol) && href.length <= LIMITS.link ? href : null;
  } catch {
    return null;
  }
}

/** Reads an address as people type it, with its protocol or without. */
export function typedLink(typed: string): string | null {
  const text = typed.trim();
  if (/^[^\s@/:]+@[^\s@/:]+$/.test(text)) return allowedLink(`mailto:${text}`);
  if (/^[^\s/:.]+(\.[^\s/:.]+)+(:\d+)?([/?#]|$)/.test(text)) return allowedLink(`https://${text}`);
  return allowedLink(text);
}
