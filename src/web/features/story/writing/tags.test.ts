import { getSchema } from "@tiptap/core";
import { Transform } from "@tiptap/pm/transform";
import { expect, test } from "vitest";
import type { Document } from "../../../../contract/story/document.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { asWhisper } from "./PostForm.tsx";
import { POST_SCHEMA } from "./schema.ts";
import { convertTags } from "./tags.ts";

const schema = getSchema(POST_SCHEMA);
const docOf = (text: string) =>
  schema.node(
    "doc",
    null,
    text.split("\n").map((line) => schema.node("paragraph", null, schema.text(line))),
  );

test.each([
  ["[B]a [i]b[/i][/b] [u]c[/u]", 'paragraph(bold("a "), bold(italic("b")), " ", underline("c"))'],
  ["[b]a\nb[/b]", 'paragraph(bold("a")), paragraph(bold("b"))'],
  ["[b]a [i] b[/u]", 'paragraph("[b]a [i] b[/u]")'],
  ["[quote]a[/quote]", 'blockquote(paragraph("a"))'],
  ["a[quote]b[/quote]c", 'paragraph("a"), blockquote(paragraph("b")), paragraph("c")'],
  ["[quote=Oskil]\n[b]a[/b]\nb\n[/quote]\nc", 'blockquote(paragraph(bold("a")), paragraph("b")), paragraph("c")'],
  ["[quote]a[quote]b[/quote]c[/quote]", 'blockquote(paragraph("a"), paragraph("b"), paragraph("c"))'],
])("pasted, %j becomes %s", (text, expected) => {
  const transform = new Transform(docOf(text));
  convertTags(transform, 0, transform.doc.content.size);
  expect(transform.doc.toString()).toBe(`doc(${expected})`);
});

test.each([
  ['a [note="ÓSKIL, Tavira"]b[/note]', ["o", "t"]],
  ["a [private=Oskil, Tavira][/private][private=Tavira]b[/private]", ["t"]],
  ["a [private]b[/private]", []],
  ["a b[/note]", []],
])("%j is offered as a whisper to %j", (text, audience) => {
  const cast = [
    { id: "o", name: "Oskil" },
    { id: "t", name: "Tavira" },
  ];
  const document = docOf(text).toJSON() as Document;
  const whisper = asWhisper({ document, note: "", audience: "everyone", speaker: { kind: "member" } }, cast);
  expect([plainText(whisper.document), whisper.audience]).toEqual(["a b", audience]);
});
