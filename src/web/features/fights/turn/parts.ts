import type { Problem } from "../../../ui/problems.ts";
import { type Part, type Plan, partsOf } from "../plan/plan.ts";
import { withFoes } from "../plan/with-foes.ts";

// What the composer does with a plan's parts: taking one out, and giving each its refusals.

export function pathOf({ list, index }: Part): string {
  return `${list}.${index}`;
}

export function without({ foes, actions, intrusions }: Plan, { list, index }: Part): Plan {
  const rest = <Item>(name: Part["list"], items: Item[]): Item[] => (name === list ? items.toSpliced(index, 1) : items);
  return withFoes(
    { foes, actions: rest("actions", actions), intrusions: rest("intrusions", intrusions) },
    { existing: rest("foes.existing", foes.existing), groups: rest("foes.groups", foes.groups) },
  );
}

/** A plan as it was sent, and what it was refused for. */
export interface Refused {
  readonly plan: Plan;
  readonly problems: readonly Problem[];
}

function concerns(part: Part, { field }: Problem): boolean {
  return `${field}.`.startsWith(`${pathOf(part)}.`);
}

/** A refusal follows its chip when others are removed, and goes once the chip itself is changed. */
export function refusalsOf(part: Part, { plan, problems }: Refused): Problem[] {
  const sent = partsOf(plan).find(({ value }) => JSON.stringify(value) === JSON.stringify(part.value));
  if (!sent) return [];
  return problems
    .filter((problem) => concerns(sent, problem))
    .map((problem) => ({ ...problem, field: problem.field?.replace(pathOf(sent), pathOf(part)) }));
}

/** Those that belong to no chip, with the narration's named as a post's are. */
export function otherRefusals({ plan, problems }: Refused): Problem[] {
  return problems
    .filter((problem) => !partsOf(plan).some((part) => concerns(part, problem)))
    .map((problem) => ({ ...problem, field: problem.field?.replace(/^post\./, "") }));
}
