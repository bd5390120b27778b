import { expect, test } from "vitest";
import { draftOf, termsFaults, termsOf } from "./terms-draft.ts";

const TERMS = {
  stat: "intellect",
  difficulty: 2,
  minutes: 60,
  xp: 0,
  materials: [1, 2],
  retryMaterials: [2],
  skill: null,
  tools: "",
} satisfies Parameters<typeof draftOf>[0];

test.each([
  [5, 5, "minute"],
  [14 * 60, 14, "hour"],
  [7 * 28 * 60, 7, "day"],
  [312 * 28 * 60, 1, "year"],
])("craft.time: %i minutes are shown as %i by the %s, and sent unchanged", (minutes, amount, unit) => {
  const draft = draftOf({ ...TERMS, minutes });
  expect(draft.time).toEqual({ amount, unit });
  expect(termsOf(draft)).toEqual({ ...TERMS, minutes });
});

test.each(["1,2,3", " 1 2  3 ", "1, 2 y 3", "1; 2 AND 3,"])("the levels %j are read as typed", (materials) => {
  expect(termsOf({ ...draftOf(TERMS), materials }).materials).toEqual([1, 2, 3]);
});

test("a missing time, and a level that is none, are each named by their field", () => {
  const draft = { ...draftOf({ ...TERMS, minutes: null }), materials: "1, madera", retryMaterials: "21" };
  expect(termsFaults(draft)).toEqual([
    { code: "required", field: "terms.minutes" },
    { code: "not-a-whole-number", field: "terms.materials" },
    { code: "too-big", field: "terms.retryMaterials", params: { limit: 20 } },
  ]);
});
