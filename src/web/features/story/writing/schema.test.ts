import { getSchema } from "@tiptap/core";
import type { Node, NodeType } from "@tiptap/pm/model";
import { expect, test } from "vitest";
import { Document } from "../../../../contract/story/document.ts";
import { allowedLink, typedLink } from "../../../../referee/markup/links.ts";
import { POST_SCHEMA } from "./schema.ts";

const schema = getSchema(POST_SCHEMA);
const marks = Object.values(schema.marks).map((type) => type.create({ href: "https://example.org/", id: "a3" }));
const mention = schema.node("mention", { id: "a1", label: "Oskil" });
const words = marks.map((mark) => schema.text("—Hola", [mark]));
const paragraph = schema.node("paragraph", null, [...words, schema.node("hardBreak"), mention]);

function filled(type: NodeType): Node {
  const child = type.contentMatch.defaultType;
  return type.createChecked({ id: "a2" }, type.isTextblock ? paragraph.content : child && filled(child));
}

test("every block and mark of the editor is sent and opens unchanged", () => {
  const blocks = Object.values(schema.nodes)
    .filter((type) => type.isInGroup("block"))
    .map(filled);
  const json = schema.node("doc", null, blocks).toJSON();
  expect(blocks.map(({ type }) => type.name).sort()).toEqual([
    "blockquote",
    "bulletList",
    "heading",
    "horizontalRule",
    "orderedList",
    "paragraph",
    "picture",
    "table",
  ]);
  expect(marks.map(({ type }) => type.name).sort()).toEqual([
    "bold",
    "italic",
    "link",
    "page",
    "spoiler",
    "strike",
    "underline",
  ]);
  expect(schema.nodeFromJSON(Document.parse(json)).toJSON()).toEqual(json);
});

test.each(["heading", "blockquote", "horizontalRule", "bulletList", "table"])("a quote cannot hold a %s", (name) => {
  expect(schema.nodes.blockquote?.contentMatch.matchType(schema.nodes[name])).toBeNull();
});

test.each([
  [" HTTPS://Example.org/a b ", "https://example.org/a%20b"],
  ["example.org/mapa?x=1", "https://example.org/mapa?x=1"],
  ["example.org:8080", "https://example.org:8080/"],
  ["dj@example.org", "mailto:dj@example.org"],
  ["http://nas/mapa", "http://nas/mapa"],
])("%j is linked as %s, which the server takes", (typed, href) => {
  expect(typedLink(typed)).toBe(href);
  const text = { type: "text", text: typed, marks: [{ type: "link", attrs: { href } }] };
  expect(Document.safeParse({ type: "doc", content: [{ type: "paragraph", content: [text] }] }).success).toBe(true);
});

test.each([
  ["a script", " java\nscript:alert(1)"],
  ["data", "data:text/html,x"],
  ["a telephone", "tel:555"],
  ["a relative path", "/games"],
  ["a word", "mapa"],
  ["too long an address", `https://example.org/${"x".repeat(2000)}`],
])("%s is no link, typed or pasted", (_kind, address) => {
  expect([typedLink(address), allowedLink(address)]).toEqual([null, null]);
});

test("a draft of 0.1.0, whose headings had no level and whose mentions could be links, opens and can be sent", () => {
  const linked = { ...mention.toJSON(), marks: [{ type: "link", attrs: { href: "https://example.org/" } }] };
  const opened = schema.nodeFromJSON({ type: "doc", content: [{ type: "heading", content: [linked] }] });
  opened.check();
  expect(Document.parse(opened.toJSON()).content).toEqual([
    { type: "heading", attrs: { level: 1 }, content: [mention.toJSON()] },
  ]);
});
