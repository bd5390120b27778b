import { expect, test } from "vitest";
import { composed } from "../../contract/common/primitives.ts";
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

test("a stack of accents is dropped whole, and is never put in order", () => {
  const stack = "\u0301\u0323".repeat(25_000);
  expect(fold(`Fa${stack}ro`)).toBe("faro");
  expect(composed(`a${stack}`) === `a${stack}`).toBe(true);
  expect(composed("Vie\u0302\u0323t")).toBe("Việt");
});
