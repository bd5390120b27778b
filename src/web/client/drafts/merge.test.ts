import fc from "fast-check";
import { expect, test } from "vitest";
import { merge } from "./merge.ts";

test.each([
  ["changes to different lines", "a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
  ["a deletion that the other left alone", "a\nb\nc", "b\nc", "a\nb\nc\nd", "b\nc\nd"],
  ["two changes to one line", "a\nb", "a\nmine", "a\ntheirs", "a\ntheirs\nmine"],
  ["a change to what the other deleted", "a", "a, more", "", "a, more"],
  ["two beginnings", "", "mine", "theirs", "theirs\nmine"],
  ["the same change twice", "a\nb\nc", "A\nb\nc", "A\nb\nC", "A\nb\nC"],
])("a merge keeps %s", (_, base, mine, theirs, merged) => {
  expect(merge(base, mine, theirs)).toBe(merged);
});

test("no line that either side wrote is lost", () => {
  const lines = fc.array(fc.constantFrom("", "a", "b", "c", "d", "e", "constructor", "__proto__"), { maxLength: 8 });
  fc.assert(
    fc.property(lines, lines, lines, (base, mine, theirs) => {
      const written = [...mine, ...theirs].filter((line) => line !== "" && !base.includes(line));
      const merged = merge(base.join("\n"), mine.join("\n"), theirs.join("\n")).split("\n");
      expect(merged).toEqual(expect.arrayContaining(written));
    }),
    { seed: 1, numRuns: 500 },
  );
});
