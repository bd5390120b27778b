import { expect, test } from "vitest";
import { craftTerms } from "./index.ts";

const DAY = 28 * 60;

test("craft.difficulty: the level, plus 5 for numenera, to make or to repair", () => {
  expect(craftTerms({ level: 3 }).difficulty).toBe(3);
  expect(craftTerms({ level: 3, numenera: true }).difficulty).toBe(8);
  expect(craftTerms({ level: 9, numenera: true, work: "repair" }).difficulty).toBe(14);
});

test("craft.materials, craft.failure: every level up to the item's, then the highest; a repair needs only that", () => {
  expect(craftTerms({ level: 3, numenera: true })).toMatchObject({ materials: [1, 2, 3], retryMaterials: [3] });
  expect(craftTerms({ level: 3, work: "repair" })).toMatchObject({ materials: [3], retryMaterials: [3] });
});

test.each([
  [1, 5, 3],
  [2, 60, 30],
  [3, DAY, DAY / 2],
  [4, 2 * DAY, DAY],
  [5, 7 * DAY, 3.5 * DAY],
  [6, 30 * DAY, 15 * DAY],
  [7, 312 * DAY, 156 * DAY],
  [8, null, null],
])("craft.time: difficulty %i takes %s minutes to make and %s to repair", (level, make, repair) => {
  expect([craftTerms({ level }).minutes, craftTerms({ level, work: "repair" }).minutes]).toEqual([make, repair]);
});

test("craft.time: it follows the difficulty, not the level", () => {
  expect(craftTerms({ level: 1, numenera: true }).minutes).toBe(30 * DAY);
  expect(craftTerms({ level: 1, difficulty: 3 }).minutes).toBe(DAY);
});

test("craft.xp: only making numenera or something exceptional costs any", () => {
  const inputs = [{}, { numenera: true }, { exceptional: true }, { numenera: true, work: "repair" as const }];
  expect(inputs.map((input) => craftTerms({ level: 2, ...input }).xp)).toEqual([0, 3, 3, 0]);
});

test("craft.tinker: it starts at 7 whatever the level, and the GM sets the time", () => {
  expect(craftTerms({ level: 1, numenera: true, work: "tinker" })).toEqual({
    difficulty: 7,
    materials: [],
    retryMaterials: [],
    minutes: null,
    xp: 0,
  });
});

test.each([0, 21, 2.5, Number.NaN, 1e9])("there is no item of level %s", (level) => {
  expect(() => craftTerms({ level })).toThrow(RangeError);
});
