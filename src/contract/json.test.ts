import fc from "fast-check";
import { expect, test } from "vitest";
import { excessOf, storable } from "./json.ts";

test.each([
  ["[[1,2]]", null],
  ["[[[]]]", "nesting"],
  ['{"a":{"b":[]}}', "nesting"],
  ["[1,2,3,4]", null],
  ["[1,2,3,4,5]", "values"],
  ['["[[[,,,,,\\"[[[","\\\\"]', null],
  ['["\\\\",[[]]]', "nesting"],
])("%s is past %s", (json, excess) => {
  expect(excessOf(Buffer.from(json), { nesting: 2, values: 4 })).toBe(excess);
});

test("any text comes through but for NUL and half pairs, however it is escaped", () => {
  const unit = fc.constantFrom("\0", "\ud83e", "\udd80", "\\", "u0000", "ud800", "ñ", '"');
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const expected = text.replace(/\p{Surrogate}/gu, "\uFFFD").replaceAll("\0", "");
      expect(JSON.parse(storable(JSON.stringify(text)))).toBe(expected);
      expect(JSON.parse(storable(`"${text.split("").map(escaped).join("")}"`))).toBe(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});
