import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { Influence } from "../../../contract/effects/shorthand.ts";
import type { Commitment, Team } from "../../../contract/rolls/task.ts";
import { fold } from "../../../referee/text/fold.ts";

/** What the player has chosen so far. It names things on the sheet, which may change while the form is open. */
export interface Picks {
  /** The skills that the player has ticked or unticked; the rest follow the roll. */
  readonly skills: ReadonlyMap<string, boolean>;
  readonly ability: string | null;
  readonly gear: readonly string[];
  /** Influences in the player's own words. */
  readonly typed: readonly Influence[];
  readonly effort: number;
  readonly damageEffort: number;
  readonly halfSpeed: boolean;
  readonly useHelp: boolean;
  readonly claimedHelp: readonly string[];
  readonly team: Team | null;
}

export type Start = Partial<
  Pick<Commitment, "skills" | "ability" | "influences" | "effort" | "halfSpeed" | "claimedHelp"> & Pick<Picks, "team">
>;

export function carriedGear(sheet: Sheet): string[] {
  return sheet.gear.filter(({ quantity }) => quantity > 0).map(({ name }) => name);
}

export function firstPicks(sheet: Sheet, start: Start): Picks {
  const {
    skills,
    ability = null,
    influences = [],
    effort = 0,
    halfSpeed = false,
    claimedHelp = [],
    team = null,
  } = start;
  const carried = carriedGear(sheet);
  const isGear = ({ kind, label, amount }: Influence): boolean =>
    kind === "asset" && amount === -1 && carried.includes(label);
  return {
    skills: new Map(skills && sheet.skills.map(({ name }) => [name, skills.map(fold).includes(fold(name))])),
    ability,
    gear: influences.filter(isGear).map(({ label }) => label),
    typed: influences.filter((influence) => !isGear(influence)),
    effort,
    damageEffort: 0,
    halfSpeed,
    useHelp: true,
    claimedHelp,
    team,
  };
}

/** fight.effort-damage: both uses share one limit, so the one just picked takes its levels from the other. */
export function withEffort(picks: Picks, use: "effort" | "damageEffort", levels: number, limit: number): Picks {
  const other = use === "effort" ? "damageEffort" : "effort";
  return { ...picks, [use]: levels, [other]: Math.min(picks[other], limit - levels) };
}

/** team.one-at-a-time: help is set aside for any other option. */
export function leavesRoomForHelp(team: Team | null): boolean {
  return team === null || (team.kind === "hold" && team.for === "help");
}

/** What the picks come to on the sheet as it now stands. */
export function commitmentOf(sheet: Sheet, suggested: readonly string[], picks: Picks): Commitment {
  const gear = carriedGear(sheet).filter((name) => picks.gear.includes(name));
  const setAside = suggested.filter((name) => picks.skills.get(name) === false);
  return {
    ...(setAside.length > 0 && { setAside }),
    skills: sheet.skills.map(({ name }) => name).filter((name) => picks.skills.get(name) ?? suggested.includes(name)),
    ability: sheet.abilities.find(({ name }) => name === picks.ability)?.name ?? null,
    // The typed ones go first, so that a refusal's index is also their position in the form.
    influences: [...picks.typed, ...gear.map((label): Influence => ({ kind: "asset", label, amount: -1 }))],
    effort: Math.min(picks.effort, sheet.effort),
    halfSpeed: picks.halfSpeed,
    useHelp: picks.useHelp && leavesRoomForHelp(picks.team),
    ...(picks.claimedHelp.length > 0 && leavesRoomForHelp(picks.team) && { claimedHelp: [...picks.claimedHelp] }),
    emptyPool: false,
    expected: null,
  };
}
