import { expect, test } from "vitest";
import { type Block, Document, type Inline, type Paragraph } from "../../contract/story/document.ts";
import { ownWords, plainText, quotable, veiledText } from "./document.ts";
import { checkTags, withTagsAsSpoilers } from "./typed-tags.ts";

const plain = (text: string): Inline => ({ type: "text", text });
const bold = (text: string): Inline => ({ type: "text", text, marks: [{ type: "bold" }] });
const hidden = (text: string): Inline => ({ type: "text", text, marks: [{ type: "spoiler" }] });
const line = (...content: Inline[]): Paragraph => ({ type: "paragraph", content });
const doc = (...content: Block[]): Document => ({ type: "doc", content });
const oskil: Inline = { type: "mention", attrs: { id: "a1", label: "Oskil" } };

const POST = doc(
  { type: "blockquote", attrs: { entryId: null, speaker: null }, content: [line(plain("¿Quién?"))] },
  line(plain("Fue "), hidden("el propio "), { ...oskil, marks: [{ type: "spoiler" }] }),
  { type: "orderedList", attrs: { start: 4 }, content: [{ type: "listItem", content: [line(hidden("veneno"))] }] },
  {
    type: "table",
    content: [
      {
        type: "tableRow",
        content: [plain("Sal"), hidden("3 shins")].map((words) => ({ type: "tableCell", content: [line(words)] })),
      },
    ],
  },
);

test("an excerpt veils every spoiler, with the mentions in it", () => {
  expect(plainText(POST)).toBe("¿Quién?\nFue el propio @Oskil\n4. veneno\nSal\t3 shins");
  expect(ownWords(Document.parse(POST))).toBe("Fue ▒▒▒ 4. ▒▒▒ Sal ▒▒▒");
});

test("a quote keeps the words of lists and tables, and their spoilers", () => {
  const quote = doc(...quotable(POST));
  expect(plainText(quote)).toBe("Fue el propio @Oskil\n4. veneno\nSal · 3 shins");
  expect(veiledText(quote)).toBe("Fue ▒▒▒\n4. ▒▒▒\nSal · ▒▒▒");
});

test("an empty list says nothing", () => {
  expect(plainText(doc({ type: "bulletList", content: [{ type: "listItem", content: [line()] }] }))).toBe("");
});

test.each([
  [[line(plain("a [spoiler]b[/spoiler] c"))], "a b c", "a ▒▒▒ c"],
  [[line(plain("a [SPOILER=Final]b")), line(plain("c[ /Spoiler ] d"))], "a b\nc d", "a ▒▒▒\n▒▒▒ d"],
  [[line(plain("a [spo"), bold("iler]b"), oskil, plain("[\\spoiler] c"))], "a b@Oskil c", "a ▒▒▒ c"],
  [[line(plain("[spoiler]a [spoiler]b[/spoiler] c[/spoiler] d"))], "a b c d", "▒▒▒ d"],
  [[line(plain("a [spolier]b"))], "a b", "a ▒▒▒"],
])("typed tags stop a post, and can be made spoilers (%#)", (lines, words, veiled) => {
  expect(checkTags(plainText(doc(...lines)), "document")).toEqual({ code: "spoiler-tag", field: "document" });
  const made = Document.parse(withTagsAsSpoilers(doc(...lines)));
  expect([plainText(made), veiledText(made)]).toEqual([words, veiled]);
});

test.each(["[Spoiler: no]", "[sin spoilers]", "spoiler", "[risas]"])("%j is prose", (text) => {
  expect(checkTags(text, "document")).toBeNull();
});
