import { expect, test } from "vitest";
import { linesOf } from "../../kit/entries/brief.ts";
import { wording } from "../../kit/entries/testkit/wording.ts";

const salve = { kind: "cypher", appearance: "Un tarro", quantity: 1, known: { name: "Bálsamo", level: 5 } };

function lineOf(moved) {
  const card = { kind: "stash", characterId: "one", audience: "everyone", items: [], gear: [], money: 0, ...moved };
  return linesOf([card], { ...wording, name: () => "Oskil" })[0].text;
}

test("a folded stash card names what was moved", () => {
  const goods = { items: [{ ...salve, identified: true }], gear: [{ name: "Soga", quantity: 2 }] };
  expect(lineOf({ event: "took", ...goods })).toBe("Oskil saca del alijo: Bálsamo, Soga × 2");
  expect(lineOf({ event: "put", money: 7 })).toBe("Oskil guarda en el alijo: 7 de dinero");
});

test("a folded stash card calls an unidentified item by its looks, even for the GM", () => {
  expect(lineOf({ event: "put", items: [{ ...salve, identified: false }] })).toBe("Oskil guarda en el alijo: Un tarro");
});
