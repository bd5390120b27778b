import { expect, test } from "vitest";
import { reference } from "../../locales/es/reference/index.ts";
import { words } from "../../locales/es/words.ts";
import { RULE_IDS } from "../../rules/index.ts";
import { searchRules } from "./search.ts";

const search = (query: string) => searchRules(reference, query, Object.values(words.situation));

test("an empty query finds every rule", () => {
  expect(search("  ")).toEqual(RULE_IDS);
});

test.each(["intromisión", "INTROMISION", "  ¿Intromision? "])("%j finds intrusions and not costs", (query) => {
  expect(search(query)).toContain("intrusion.offer");
  expect(search(query)).not.toContain("cost.initial");
});

test("every word must be there, in any order", () => {
  expect(search("inicial coste")).toContain("cost.initial");
  expect(search("coste zzz")).toEqual([]);
});

test("a rule is found by its id", () => {
  expect(search("roll.bonus-asset")).toEqual(["roll.bonus-asset"]);
});

test("a situation is found by its name, which the rule's text does not repeat", () => {
  expect(search("quemarropa")).toEqual(["fight.situation"]);
});
