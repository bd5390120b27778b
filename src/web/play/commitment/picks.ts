import { fold } from "../../../contract/fold.ts";
import type { Sheet } from "../../../contract/sheet.ts";
import type { Commitment, Influence } from "../../../contract/task.ts";
import type { Stat } from "../../../rules/index.ts";

/** What the player has chosen so far. It names things on the sheet, which may change while the form is open. */
export interface Picks {
  /** The skills that the player has ticked or unticked; the rest follow the task's title. */
  readonly skills: ReadonlyMap<string, boolean>;
  readonly ability: string | null;
  readonly gear: readonly string[];
  /** Influences in the player's own words. */
  readonly typed: readonly Influence[];
  readonly effort: number;
}

export type Start = Partial<Pick<Commitment, "skills" | "ability" | "influences" | "effort">>;

function spaced(text: string): string {
  return ` ${fold(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " "))} `;
}

/** Whole words only: a skill in "Nadar" is no claim on "Sobrenadar". */
export function isNamedIn(title: string, skill: string): boolean {
  return spaced(skill).trim() !== "" && spaced(title).includes(spaced(skill));
}

/** cost.edge: an action draws on one Pool, so an ability that another Pool pays for is not on offer. */
export function usableAbilities(sheet: Sheet, stat: Stat): Sheet["abilities"] {
  return sheet.abilities.filter(({ cost, pool }) => cost === 0 || pool === stat);
}

export function carriedGear(sheet: Sheet): string[] {
  return sheet.gear.filter(({ quantity }) => quantity > 0).map(({ name }) => name);
}

export function firstPicks(sheet: Sheet, { skills, ability = null, influences = [], effort = 0 }: Start): Picks {
  const carried = carriedGear(sheet);
  const isGear = ({ kind, label, amount }: Influence): boolean =>
    kind === "asset" && amount === -1 && carried.includes(label);
  return {
    skills: new Map(skills && sheet.skills.map(({ name }) => [name, skills.map(fold).includes(fold(name))])),
    ability,
    gear: influences.filter(isGear).map(({ label }) => label),
    typed: influences.filter((influence) => !isGear(influence)),
    effort,
  };
}

/** What the picks come to on the sheet as it now stands. */
export function commitmentOf(sheet: Sheet, task: { title: string; stat: Stat }, picks: Picks): Commitment {
  const gear = carriedGear(sheet).filter((name) => picks.gear.includes(name));
  return {
    skills: sheet.skills
      .map(({ name }) => name)
      .filter((name) => picks.skills.get(name) ?? isNamedIn(task.title, name)),
    ability: usableAbilities(sheet, task.stat).find(({ name }) => name === picks.ability)?.name ?? null,
    // The typed ones go first, so that a refusal's index is also their position in the form.
    influences: [...picks.typed, ...gear.map((label): Influence => ({ kind: "asset", label, amount: -1 }))],
    effort: Math.min(picks.effort, sheet.effort),
    emptyPool: false,
    expected: null,
  };
}
