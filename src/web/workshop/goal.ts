import type { ItemView } from "../../contract/item.ts";
import { knownOf } from "../../contract/plan/items.ts";
import type { ProjectCard, Thing } from "../../contract/project.ts";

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

/** What can be repaired or tinkered with: the identified items, those that are broken first. */
export function workable(items: readonly ItemView[] | null): { id: string; depleted: boolean; thing: Thing }[] {
  return (items ?? [])
    .flatMap((item) => {
      const { id, kind, depleted } = item;
      const known = knownOf(item);
      return known && kind !== "material" ? [{ id, depleted, thing: { ...known, kind, quantity: 1 } }] : [];
    })
    .toSorted((a, b) => Number(b.depleted) - Number(a.depleted));
}

/** The goal that a form comes to: about a carried item if one is chosen, and otherwise about what was typed. */
export function goalOf(typed: TypedGoal, items: readonly ItemView[] | null): TypedGoal {
  const making = typed.work === "make";
  const item = making ? undefined : workable(items).find(({ id }) => id === typed.itemId);
  return {
    ...typed,
    itemId: item?.id ?? null,
    thing: item?.thing ?? tidied(typed.thing),
    exceptional: making && typed.exceptional,
  };
}

/** Without what was typed for another kind. */
export function tidied(thing: Thing): Thing {
  const { kind, occultic, depletion } = thing;
  return { ...thing, occultic: kind === "cypher" && occultic, depletion: kind === "artifact" ? depletion : null };
}
