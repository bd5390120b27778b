import { getSchema } from "@tiptap/core";
import { expect, test } from "vitest";
import { Document } from "../../../../contract/story/document.ts";
import { allowedLink, POST_SCHEMA, typedLink } from "./schema.ts";

const schema = getSchema(POST_SCHEMA);
const marks = Object.values(schema.marks).map((type) => type.create({ href: "https://example.org/" }));
const mention = schema.node("mention", { id: "a1", label: "Oskil" });
const paragraph = schema.node("paragraph", null, [schema.text("—Hola", marks), schema.node("hardBreak"), mention]);

test("every block and mark of the editor is sent and stored unchanged", () => {
  const blocks = Object.values(schema.nodes)
    .filter((type) => type.isInGroup("block"))
    .map((type) =>
      type.createChecked({ id: "a2" }, type.isTextblock ? paragraph.content : type.isLeaf ? null : paragraph),
    );
  const json = schema.node("doc", null, blocks).toJSON();
  expect(blocks.map(({ type }) => type.name).sort()).toEqual([
    "blockquote",
    "heading",
    "horizontalRule",
    "paragraph",
    "picture",
  ]);
  expect(marks.map(({ type }) => type.name).sort()).toEqual(["bold", "italic", "link", "strike", "underline"]);
  expect(Document.parse(json)).toEqual(json);
});

test.each(["heading", "blockquote", "horizontalRule"])("a quote cannot hold a %s", (name) => {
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
