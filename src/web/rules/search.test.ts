import { expect, test } from "vitest";
import { reference } from "../../locales/es/reference/index.ts";
import { RULE_IDS } from "../../rules/index.ts";
import { searchRules } from "./search.ts";

test("an empty query finds every rule", () => {
  expect(searchRules(reference, "  ")).toEqual(RULE_IDS);
});

test.each(["intromisión", "INTROMISION", "  ¿Intromision? "])("%j finds intrusions and not costs", (query) => {
  expect(searchRules(reference, query)).toContain("intrusion.offer");
  expect(searchRules(reference, query)).not.toContain("cost.initial");
});

test("every word must be there, in any order", () => {
  expect(searchRules(reference, "inicial coste")).toContain("cost.initial");
  expect(searchRules(reference, "coste zzz")).toEqual([]);
});

test("a rule is found by its id", () => {
  expect(searchRules(reference, "roll.bonus-asset")).toEqual(["roll.bonus-asset"]);
});
