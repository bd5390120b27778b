import { expect, test } from "vitest";
import { excessOf } from "./json.ts";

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
