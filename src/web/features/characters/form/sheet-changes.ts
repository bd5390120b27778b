import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { PerStat } from "../../../../rules/index.ts";
import { changedFields } from "../../../ui/changed.ts";

const PER_STAT = ["pools", "maxPools", "edge"] as const;
type PerStatField = (typeof PER_STAT)[number];

/** A form holds only what was typed, over the live sheet, so that saving does not undo what play did meanwhile. */
export type Changes = Partial<Omit<Sheet, PerStatField> & Record<PerStatField, Partial<PerStat>>>;

export function changesBetween(before: Sheet, after: Sheet): Changes {
  const changes: Changes = changedFields(before, after);
  for (const field of PER_STAT) if (changes[field]) changes[field] = changedFields(before[field], after[field]);
  return changes;
}

export function withChanges(sheet: Sheet, changes: Changes): Sheet {
  return {
    ...sheet,
    ...changes,
    pools: { ...sheet.pools, ...changes.pools },
    maxPools: { ...sheet.maxPools, ...changes.maxPools },
    edge: { ...sheet.edge, ...changes.edge },
  };
}

/** An attack names its skill, so it follows one that is renamed and lets go of one that is removed. */
export function withSkills(sheet: Sheet, skills: Sheet["skills"]): Sheet {
  const attacks = sheet.attacks.map((attack) => {
    const position = sheet.skills.findIndex(({ name }) => name === attack.skill);
    if (position < 0 || skills.some(({ name }) => name === attack.skill)) return attack;
    return { ...attack, skill: skills.length < sheet.skills.length ? null : (skills[position]?.name ?? null) };
  });
  return { ...sheet, skills, attacks };
}
