import fc from "fast-check";
import { expect, test } from "vitest";
import { Document } from "../../../../contract/story/document.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { splitEnding, withEnding } from "./plain-ending.ts";

const FORMATTED: Document = {
  type: "doc",
  content: [
    { type: "paragraph", content: [{ type: "text", text: "Llano." }] },
    { type: "paragraph", content: [{ type: "text", text: "¡Alto!", marks: [{ type: "bold" }] }] },
  ],
};

test("what is typed without the editor reads back the same, and leaves the formatted part alone", () => {
  const typed = fc.string({ unit: fc.constantFrom("a", "ñ", "—", " ", "\n") });
  fc.assert(
    fc.property(typed, typed, (first, second) => {
      const [before, ending] = splitEnding(Document.parse(withEnding(withEnding(FORMATTED, first), second)));
      expect([before, plainText(ending)]).toEqual([FORMATTED, second]);
    }),
    { seed: 1 },
  );
});
