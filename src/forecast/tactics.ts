import { dealtBy } from "../referee/rolls/harm.ts";
import { reaches } from "../rules/index.ts";
import type { Companion, Creature, Hero, Strike } from "./combatants.ts";
import type { AttackOption, Option } from "./options.ts";
import type { Playbook } from "./playbook.ts";

// What a PC chooses to do. No rule of the game is here.

export const TACTICS = ["no-effort", "thrifty", "all-out"] as const;
export type Tactic = (typeof TACTICS)[number];

export interface Chooser {
  readonly playbook: Playbook;
  readonly tactic: Tactic;
}

/** Whether a tactic would buy an option's Effort and move, which would leave this share of its Pool's maximum. */
const BUYS: Readonly<Record<Tactic, (option: Option, shareLeft: number) => boolean>> = {
  "no-effort": (option) => option.effort === 0 && priceOf(option) === 0,
  thrifty: (option, shareLeft) =>
    priceOf(option) === 0 ||
    (option.weapon !== null && option.effort + (option.move ? 1 : 0) === 1 && shareLeft >= 0.5),
  "all-out": () => true,
};

function priceOf({ cost, sides }: Option): number {
  return sides.reduce((sum, side) => sum + side.cost, cost);
}

export function weakestFirst(foes: readonly Creature[]): Creature[] {
  return foes.toSorted((a, b) => a.health - b.health);
}

/** fight.companion: the foe with the least health in its reach. */
export function choosePrey({ ranged }: Companion, standing: readonly Creature[]): Creature | undefined {
  return weakestFirst(standing).find(({ distance }) => reaches(ranged ? "long" : "immediate", distance));
}

/** At the foe with the least health that the hero can reach and hurt, in the way that takes most of that health. */
export function chooseAttack(
  chooser: Chooser,
  hero: Hero,
  standing: readonly Creature[],
): { option: AttackOption; targets: readonly Creature[] } | null {
  for (const target of weakestFirst(standing)) {
    const { health } = target;
    // With no map, foes at one distance are taken to stand together.
    const beside = standing.filter(({ distance }) => distance === target.distance);
    const options = chooser.playbook.attacks(hero, target);
    const crowd = options.some(({ weapon }) => weapon.area) ? beside.length : 1;
    const worthOf = ({ harm, riding, successes, weapon }: AttackOption): number =>
      (harm(health) + Math.min(riding, health) * successes()) * (weapon.area ? crowd : 1);
    const option = best(chooser, hero, options, `${health} ${crowd}`, worthOf);
    if (option) return { option, targets: option.weapon.area ? beside : [target] };
  }
  return null;
}

/** With the best chance, but nothing is spent on a blow that Armor would stop. Null for one who cannot defend. */
export function chooseDefence(chooser: Chooser, hero: Hero, strike: Strike): Option | null {
  const { playbook } = chooser;
  const { harm, next } = strike;
  const more = harm.trackSteps > 0 || harm.inflicts || harm.effects || next?.onlyOnHit;
  const matters = Boolean(more) || dealtBy(playbook.blowAt(hero, harm)) > 0;
  return best(chooser, hero, playbook.defences(hero, strike), `${matters}`, ({ successes }) =>
    matters ? successes() : 0,
  );
}

/** With no Effort, whatever the tactic. */
export function chooseInitiative({ playbook }: Chooser, hero: Hero, enemies: readonly Creature[]): Option | null {
  return best({ playbook, tactic: "no-effort" }, hero, playbook.initiative(hero, enemies), "", () => 0);
}

/**
 * Of the options that a tactic allows, the one that is worth most; of equals, the cheapest. None empties a Pool. The
 * `occasion` names all that their worth depends on.
 */
function best<Kind extends Option>(
  { playbook, tactic }: Chooser,
  { vitals, character }: Hero,
  options: readonly Kind[],
  occasion: string,
  worthOf: (option: Kind) => number,
): Kind | null {
  const buys = (option: Kind, shareLeft: number): boolean =>
    (option.effort === 0 && !option.move) || BUYS[tactic](option, shareLeft);
  const ranked = playbook.ranking(options, `${tactic} ${occasion}`, () =>
    options.filter((option) => buys(option, 1)).sort((a, b) => worthOf(b) - worthOf(a) || priceOf(a) - priceOf(b)),
  );
  const shareAfter = ({ stat, cost }: Pick<Option, "stat" | "cost">): number =>
    cost > 0 ? (vitals.pools[stat] - cost) / character.sheet.maxPools[stat] : 1;
  const affordable = (option: Kind): boolean => {
    const shareLeft = option.sides.reduce((least, side) => Math.min(least, shareAfter(side)), shareAfter(option));
    return shareLeft > 0 && buys(option, shareLeft);
  };
  return ranked.find(affordable) ?? null;
}
