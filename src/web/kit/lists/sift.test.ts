import { expect, test } from "vitest";
import { alphabetically, withWords } from "./sift.ts";

const named = (...names: string[]) => names.map((name) => ({ name }));

test.each([
  ["", ["El farero", "El Faro Hundido", "Cría 2", "???"]],
  ["  FAR ", ["El farero", "El Faro Hundido"]],
  ["hundido, faro", ["El Faro Hundido"]],
  ["cria", ["Cría 2"]],
  ["??", ["???"]],
  ["faro seco", []],
])("typing %j leaves %j", (typed, left) => {
  expect(withWords(named("El farero", "El Faro Hundido", "Cría 2", "???"), typed)).toEqual(named(...left));
});

test("names are sorted past their articles and quotes, and numbers by their size", () => {
  const sorted = named("«Áncora»", "Cría 2", "Cría 10", "Elena", "El farero", "nube", "La ñora");
  expect(sorted.toReversed().toSorted(alphabetically("es"))).toEqual(sorted);
});
