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
  { playbook, tactic }: Chooser,
  hero: Hero,
  standing: readonly Creature[],
): { option: AttackOption; targets: readonly Creature[] } | null {
  for (const target of weakestFirst(standing)) {
    // With no map, foes at one distance are taken to stand together.
    const beside = standing.filter(({ distance }) => distance === target.distance);
    const option = best(
      tactic,
      hero,
      playbook.attacks(hero, target),
      ({ harm, riding, successes, weapon }) =>
        (harm(target.health) + (riding && Math.min(riding, target.health) * successes())) *
        (weapon.area ? beside.length : 1),
    );
    if (option) return { option, targets: option.weapon.area ? beside : [target] };
  }
  return null;
}

/** With the best chance, but no Effort goes on a blow that Armor would stop. Null for one who cannot defend. */
export function chooseDefence({ playbook, tactic }: Chooser, hero: Hero, strike: Strike): Option | null {
  const { harm } = strike;
  const matters =
    dealtBy(playbook.blowAt(hero, harm)) > 0 ||
    harm.trackSteps > 0 ||
    harm.inflicts ||
    harm.effects ||
    strike.next?.onlyOnHit;
  return best(tactic, hero, playbook.defences(hero, strike), ({ successes }) => (matters ? successes() : 0));
}

/** With no Effort, whatever the tactic. */
export function chooseInitiative({ playbook }: Chooser, hero: Hero, enemies: readonly Creature[]): Option | null {
  return best("no-effort", hero, playbook.initiative(hero, enemies), () => 0);
}

/** Of the options that a tactic allows, the one that is worth most; of equals, the cheapest. None empties a Pool. */
function best<Kind extends Option>(
  tactic: Tactic,
  { vitals, character }: Hero,
  options: readonly Kind[],
  worthOf: (option: Kind) => number,
): Kind | null {
  let chosen: { option: Kind; worth: number } | null = null;
  for (const option of options) {
    const { stat, cost, sides, effort, move } = option;
    let shareLeft = (vitals.pools[stat] - cost) / character.sheet.maxPools[stat];
    if (cost > 0 && shareLeft <= 0) continue;
    for (const side of sides)
      shareLeft = Math.min(shareLeft, (vitals.pools[side.stat] - side.cost) / character.sheet.maxPools[side.stat]);
    if (sides.length > 0 && shareLeft <= 0) continue;
    if ((effort > 0 || move) && !BUYS[tactic](option, shareLeft)) continue;
    const worth = worthOf(option);
    if (!chosen || worth > chosen.worth || (worth === chosen.worth && priceOf(option) < priceOf(chosen.option)))
      chosen = { option, worth };
  }
  return chosen?.option ?? null;
}
