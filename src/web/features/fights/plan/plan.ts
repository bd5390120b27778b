import type { Foes } from "../../../../contract/fights/fight.ts";
import type { CommandBody } from "../../../../contract/game/commands.ts";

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
