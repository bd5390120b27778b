import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Foes } from "../../../../contract/fights/fight.ts";
import { headcount } from "../../../../referee/fights/arrivals.ts";
import { plainNpc } from "../../../../referee/sheets/plain-npc.ts";
import { blankFaults, wholeFaults } from "../../../kit/forms/faults.ts";
import type { Problem } from "../../../ui/problems.ts";

export type FoeGroup = Foes["groups"][number];

export const BLANK_GROUP: FoeGroup = { npc: plainNpc("", 1), count: 1, distance: "immediate" };

/** A form opens with a group to fill in. */
export function withBlank(foes: Foes): Foes {
  return foes.existing.length + foes.groups.length > 0 ? foes : { ...foes, groups: [BLANK_GROUP] };
}

/** A last group that was never touched is not meant, unless there is nobody else. */
export function meant({ existing, groups }: Foes): Foes {
  return withBlank({ existing, groups: groups.at(-1) === BLANK_GROUP ? groups.slice(0, -1) : groups });
}

/** A group for each, in place of any that was never touched. */
export function withCreatures(groups: readonly FoeGroup[], npcs: readonly FoeGroup["npc"][]): FoeGroup[] {
  return [...groups.filter((group) => group !== BLANK_GROUP), ...npcs.map((npc) => ({ ...BLANK_GROUP, npc }))];
}

export function foesFaults(foes: Foes, path: string): Problem[] {
  const names = meant(foes).groups.flatMap(({ npc }, index) =>
    blankFaults(`${path}.groups.${index}.npc.name`, npc.name),
  );
  return [...names, ...figureFaults(foes, path)];
}

/** All but the names, which a forecast does without. */
export function figureFaults(foes: Foes, path: string): Problem[] {
  const { existing, groups } = meant(foes);
  const faults = groups.flatMap(({ npc, count }, index) => [
    ...wholeFaults(`${path}.groups.${index}.count`, count, 1, LIMITS.foes),
    // Its health is its maximum, and they share one field.
    ...wholeFaults(`${path}.groups.${index}.npc.maxHealth`, npc.maxHealth, 1, LIMITS.pool),
    ...wholeFaults(`${path}.groups.${index}.npc.damage`, npc.damage, 0, LIMITS.pool),
    ...wholeFaults(`${path}.groups.${index}.npc.armor`, npc.armor, 0, LIMITS.armor),
  ]);
  const coming = headcount({ existing, groups });
  return faults.length === 0 && coming > LIMITS.foes
    ? [{ code: "too-many", field: path, params: { limit: LIMITS.foes } }]
    : faults;
}
