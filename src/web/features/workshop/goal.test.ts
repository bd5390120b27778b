import { expect, test } from "vitest";
import type { ItemView } from "../../../contract/items/item.ts";
import { BLANK_GOAL, goalOf, workable } from "./goal.ts";

function artifact(id: string, depleted: boolean): ItemView {
  const known = { name: id, level: 2, text: "", occultic: false, depletion: null };
  return { id, kind: "artifact", quantity: 1, identified: true, appearance: "", depleted, known };
}

const [rod, lamp] = [artifact("rod", false), artifact("lamp", true)];

test("only what is broken is offered for repair, and anything for tinkering", () => {
  const offered = (work: "repair" | "tinker") => workable([rod, lamp], work).map(({ id }) => id);
  expect([offered("repair"), offered("tinker")]).toEqual([["lamp"], ["lamp", "rod"]]);
});

test("an item that was picked for tinkering does not stay picked for a repair that it does not need", () => {
  const typed = { ...BLANK_GOAL, work: "repair", itemId: "rod" } as const;
  expect([goalOf(typed, [rod, lamp]).itemId, goalOf(typed, [rod]).itemId]).toEqual(["lamp", null]);
});
