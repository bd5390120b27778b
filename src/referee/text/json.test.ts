import fc from "fast-check";
import { expect, test } from "vitest";
import { excessOf, Gauge } from "./json.ts";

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

test("JSON has the same shape wherever it is cut", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'\\"[{,a') });
  const property = fc.property(fc.array(fc.oneof(awkward, fc.jsonValue())), (value) => {
    const json = Buffer.from(JSON.stringify(value));
    const [whole, byBytes] = [new Gauge().read(json), new Gauge()];
    for (const byte of json) byBytes.read(Uint8Array.of(byte)).read(new Uint8Array());
    expect([byBytes.values, byBytes.nesting]).toEqual([whole.values, whole.nesting]);
  });
  fc.assert(property, { seed: 1 });
});
