import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { Influence } from "../../../contract/effects/shorthand.ts";
import type { Commitment, Move, Team } from "../../../contract/rolls/task.ts";
import { fold } from "../../../referee/text/fold.ts";

/** What the player has chosen so far. It names things on the sheet, which may change while the form is open. */
export interface Picks {
  /** Skills besides those that plainly apply. */
  readonly skills: readonly string[];
  readonly moves: readonly Move[];
  readonly ticked: readonly string[];
  readonly setAside: readonly string[];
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

export type Start = Partial<Omit<Commitment, "useHelp" | "emptyPool" | "expected"> & Pick<Picks, "team">>;

/** Gear that has effects counts by those, and not as an asset besides. */
export function carriedGear(sheet: Sheet): string[] {
  return sheet.gear.filter(({ quantity, effects }) => quantity > 0 && !effects?.length).map(({ name }) => name);
}

export function firstPicks(sheet: Sheet, start: Start): Picks {
  const {
    skills = [],
    ability = null,
    moves = [],
    ticked = [],
    setAside = [],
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
    skills,
    moves: ability === null ? moves : [...moves, { from: "ability", key: ability }],
    ticked,
    setAside,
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

export function toggled(names: readonly string[], name: string): string[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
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
  const among = (names: readonly string[], name: string): boolean => names.some((each) => fold(each) === fold(name));
  const counts = (name: string): boolean =>
    suggested.includes(name) ? !among(picks.setAside, name) : among(picks.skills, name);
  return {
    skills: sheet.skills.map(({ name }) => name).filter(counts),
    ability: null,
    ...(picks.moves.length > 0 && { moves: [...picks.moves] }),
    ...(picks.ticked.length > 0 && { ticked: [...picks.ticked] }),
    ...(picks.setAside.length > 0 && { setAside: [...picks.setAside] }),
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
