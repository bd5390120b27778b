import type { CommandBody } from "../../../../contract/commands.ts";
import type { Foes } from "../../../../contract/fight.ts";
import type { Problem } from "../../../api/request.ts";
import { withFoes } from "./with-foes.ts";

/** All of an NPC turn but its narration, in the shape in which it is sent. */
export type Plan = Pick<CommandBody<"npc-turn">, "foes" | "actions" | "intrusions">;

export const NO_FOES: Foes = { existing: [], groups: [] };
export const NO_PLAN: Plan = { foes: NO_FOES, actions: [], intrusions: [] };

interface Lists extends Pick<Plan, "actions" | "intrusions"> {
  readonly "foes.existing": Foes["existing"];
  readonly "foes.groups": Foes["groups"];
}

/** One chip. `list` and `index` make its path in the request's body. */
export type Part = {
  [List in keyof Lists]: { readonly list: List; readonly index: number; readonly value: Lists[List][number] };
}[keyof Lists];

/** In the order in which the table plays them. */
export function partsOf({ foes, actions, intrusions }: Plan): Part[] {
  return [
    ...foes.existing.map((value, index): Part => ({ list: "foes.existing", index, value })),
    ...foes.groups.map((value, index): Part => ({ list: "foes.groups", index, value })),
    ...actions.map((value, index): Part => ({ list: "actions", index, value })),
    ...intrusions.map((value, index): Part => ({ list: "intrusions", index, value })),
  ];
}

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
