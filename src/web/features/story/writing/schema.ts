import { type Attribute, type Extensions, Mark, Node } from "@tiptap/core";
import { Heading, type Level } from "@tiptap/extension-heading";
import { ListItem, OrderedList } from "@tiptap/extension-list";
import { Table, TableCell, TableHeader, TableRow } from "@tiptap/extension-table";
import StarterKit from "@tiptap/starter-kit";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { allowedLink } from "../../../../referee/markup/links.ts";
import { Bounds } from "./bounds.ts";
import { indent } from "./commands.ts";

// The editor can hold exactly what contract/story/document.ts allows, so whatever is written can be sent. Tiptap's
// extensions hold more, and are narrowed here: levels, nesting, and other attributes and protocols.

export const HEADING_LEVELS = Array.from({ length: LIMITS.headingLevels }, (_, index) => (index + 1) as Level);

/** A post's headings start at `h3`, below the page's own. */
const PostHeading = Heading.extend({
  parseHTML: () => [
    { tag: "h1, h2, h3", attrs: { level: 1 } },
    { tag: "h4", attrs: { level: 2 } },
    { tag: "h5, h6", attrs: { level: 3 } },
  ],
  renderHTML: ({ node }) => [`h${node.attrs.level + 2}`, 0],
}).configure({ levels: HEADING_LEVELS });

const NumberedList = OrderedList.extend({
  addAttributes: () => ({
    start: {
      default: 1,
      parseHTML: (element) => {
        const start = Number.parseInt(element.getAttribute("start") ?? "", 10);
        return start >= 0 && start <= LIMITS.quantity ? start : 1;
      },
    },
  }),
  // Its only plugin makes a list of any pasted lines that start with numbers or letters.
  addProseMirrorPlugins: () => [],
});

const Item = ListItem.extend({
  content: "(paragraph | bulletList | orderedList)+",
  addKeyboardShortcuts() {
    return { ...this.parent?.(), Tab: () => this.editor.commands.command(indent) };
  },
});

/** The table's commands read these, though no cell spans another's place or has a width. */
const fixed = (value: number | null): Attribute => ({ default: value, rendered: false, parseHTML: () => value });
const PLAIN_CELL = {
  content: "paragraph+",
  addAttributes: () => ({ colspan: fixed(1), rowspan: fixed(1), colwidth: fixed(null) }),
};

const TABLE: Extensions = [
  Table.extend({ renderHTML: () => ["div", { "data-tirada-table": "" }, ["table", ["tbody", 0]]] }).configure({
    View: null,
  }),
  TableRow.extend({ content: "(tableCell | tableHeader)+" }),
  TableCell.extend(PLAIN_CELL),
  TableHeader.extend(PLAIN_CELL),
];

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
  excludes: "link page",
  inclusive: false,
  keepOnSplit: false,
  addAttributes: () => ({ href: { parseHTML: hrefOf } }),
  parseHTML: () => [{ tag: "a[href]", getAttrs: (element) => hrefOf(element) !== null && null }],
  renderHTML: ({ HTMLAttributes }) => ["a", HTMLAttributes, 0],
});

const PageLink = Mark.create({
  name: "page",
  excludes: "link page",
  inclusive: false,
  keepOnSplit: false,
  addAttributes: () => ({
    id: {
      default: "",
      parseHTML: (element) => element.getAttribute("data-tirada-page"),
      renderHTML: ({ id }) => ({ "data-tirada-page": id }),
    },
  }),
  parseHTML: () => [{ tag: "[data-tirada-page]" }],
  renderHTML: ({ HTMLAttributes }) => ["span", HTMLAttributes, 0],
});

const Spoiler = Mark.create({
  name: "spoiler",
  // Outside the other marks, so that one spoiler is one element.
  priority: 200,
  parseHTML: () => [{ tag: "[data-tirada-spoiler]" }],
  renderHTML: () => ["span", { "data-tirada-spoiler": "" }, 0],
});

export const POST_SCHEMA: Extensions = [
  StarterKit.configure({
    blockquote: false,
    code: false,
    codeBlock: false,
    heading: false,
    link: false,
    listItem: false,
    orderedList: false,
    trailingNode: false,
  }),
  PostHeading,
  NumberedList,
  Item,
  ...TABLE,
  Blockquote,
  Mention,
  Picture,
  Link,
  PageLink,
  Spoiler,
  Bounds,
];
