import { blowAt, dealtBy } from "../referee/rolls/harm.ts";
import type { Enemy, Hero, Strike } from "./lineup.ts";
import type { AttackOption, Option } from "./options.ts";
import type { Playbook } from "./playbook.ts";

// What a PC chooses to do. No rule of the game is here.

export const TACTICS = ["no-effort", "thrifty", "all-out"] as const;
export type Tactic = (typeof TACTICS)[number];

export interface Chooser {
  readonly playbook: Playbook;
  readonly tactic: Tactic;
}

/** Whether a tactic would buy an option's Effort, which would leave this share of its Pool's maximum. */
const BUYS: Readonly<Record<Tactic, (option: Option, shareLeft: number) => boolean>> = {
  "no-effort": () => false,
  thrifty: ({ effort, cost, weapon }, shareLeft) => cost === 0 || (weapon !== null && effort === 1 && shareLeft >= 0.5),
  "all-out": () => true,
};

/** At the foe with the least health that the hero can reach and hurt, in the way that takes most of that health. */
export function chooseAttack(
  { playbook, tactic }: Chooser,
  hero: Hero,
  standing: readonly Enemy[],
): { option: AttackOption; targets: readonly Enemy[] } | null {
  for (const target of standing.toSorted((a, b) => a.health - b.health)) {
    // With no map, foes at one distance are taken to stand together.
    const beside = (): Enemy[] => standing.filter(({ distance }) => distance === target.distance);
    const option = best(
      tactic,
      hero,
      playbook.attacks(hero, target),
      ({ harm, weapon }) => harm(target.health) * (weapon.area ? beside().length : 1),
    );
    if (option) return { option, targets: option.weapon.area ? beside() : [target] };
  }
  return null;
}

/** With the best chance, but no Effort goes on a blow that Armor would stop. Null for one who cannot defend. */
export function chooseDefence({ playbook, tactic }: Chooser, hero: Hero, strike: Strike): Option | null {
  const { harm } = strike;
  const matters = dealtBy(blowAt(hero.character, harm)) > 0 || harm.trackSteps > 0 || harm.inflicts !== null;
  return best(tactic, hero, playbook.defences(hero, strike), ({ successes }) => (matters ? successes() : 0));
}

/** With no Effort, whatever the tactic. */
export function chooseInitiative({ playbook }: Chooser, hero: Hero, enemies: readonly Enemy[]): Option | null {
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
    const { stat, cost, effort } = option;
    const left = vitals.pools[stat] - cost;
    if (cost > 0 && left <= 0) continue;
    if (effort > 0 && !BUYS[tactic](option, left / character.sheet.maxPools[stat])) continue;
    const worth = worthOf(option);
    if (!chosen || worth > chosen.worth || (worth === chosen.worth && cost < chosen.option.cost))
      chosen = { option, worth };
  }
  return chosen?.option ?? null;
}
