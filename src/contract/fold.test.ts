import { expect, test } from "vitest";
import { fold } from "./fold.ts";

test.each([
  ["Percepción", "percepcion"],
  ["PERCEPCIO\u0301N", "percepcion"],
  ["  trato \t con\u00a0animales\n", "trato con animales"],
  ["Pingüino", "pinguino"],
  ["Ｏｓｋｉｌ", "oskil"],
  ["İz", "iz"],
  ["Лук-2", "лук-2"],
  ["   ", ""],
])("%j folds to %j, and stays so", (text, folded) => {
  expect(fold(text)).toBe(folded);
  expect(fold(folded)).toBe(folded);
});
