import { expect, test } from "vitest";
import { documentFromText } from "../../../../referee/markup/text.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { asWhisper } from "./PostForm.tsx";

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
  const document = documentFromText(text, []);
  const whisper = asWhisper({ document, note: "", audience: "everyone", speaker: { kind: "member" } }, cast);
  expect([plainText(whisper.document), whisper.audience]).toEqual(["a b", audience]);
});
