import type { ItemView } from "../../../contract/items/item.ts";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import type { Thing } from "../../../contract/workshop/project.ts";
import { knownOf } from "../../../referee/rolls/items.ts";
import { tidied } from "../../../referee/rolls/project.ts";
import type { Work } from "../../../rules/index.ts";

export type TypedGoal = ProjectCard["goal"];

export const BLANK_GOAL: TypedGoal = {
  work: "make",
  itemId: null,
  thing: { kind: "other", name: "", level: 1, text: "", quantity: 1, occultic: false, depletion: null },
  aim: "",
  field: null,
  exceptional: false,
  art: false,
};

/** The identified items that can be tinkered with, or those of them that need repair. */
export function workable(
  items: readonly ItemView[] | null,
  work: Work,
): { id: string; depleted: boolean; thing: Thing }[] {
  return (items ?? [])
    .flatMap((item) => {
      const { id, kind, depleted } = item;
      const known = knownOf(item);
      return known && kind !== "material" && (depleted || work !== "repair")
        ? [{ id, depleted, thing: { ...known, kind, quantity: 1 } }]
        : [];
    })
    .toSorted((a, b) => Number(b.depleted) - Number(a.depleted));
}

/** The goal that a form comes to: about a carried item if one is chosen, and otherwise about what was typed. */
export function goalOf(typed: TypedGoal, items: readonly ItemView[] | null): TypedGoal {
  const making = typed.work === "make";
  const carried = workable(items, typed.work);
  const item = making
    ? undefined
    : (carried.find(({ id }) => id === typed.itemId) ?? (typed.itemId === null ? undefined : carried[0]));
  return {
    ...typed,
    itemId: item?.id ?? null,
    thing: item?.thing ?? tidied(typed.thing),
    exceptional: making && typed.exceptional,
  };
}
