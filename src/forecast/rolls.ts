import { afterBlow, blowAt } from "../referee/rolls/harm.ts";
import { D20, type Resolution, type Stat, succeeded } from "../rules/index.ts";
import { afflict, type Enemy, type Hero } from "./combatants.ts";
import type { Strike } from "./lineup.ts";
import type { Option } from "./options.ts";
import { type Chooser, chooseAttack, chooseDefence, chooseInitiative } from "./tactics.ts";

export interface Play extends Chooser {
  /** From 1 to `sides`. */
  readonly dice: (sides: number) => number;
}

/** fight.initiative */
export function goesFirst(play: Play, hero: Hero, enemies: readonly Enemy[]): boolean {
  const option = chooseInitiative(play, hero, enemies);
  return option !== null && succeeded(roll(play, hero, option).outcome);
}

/** defence.roll */
export function defend(play: Play, hero: Hero, strike: Strike): void {
  const option = chooseDefence(play, hero, strike);
  if (!option || succeeded(roll(play, hero, option).outcome)) return;
  const { harm } = strike;
  hero.vitals = afterBlow(hero.vitals, blowAt(hero.character.sheet, harm));
  if (harm.inflicts) afflict(hero, harm.inflicts);
}

/** fight.attack, fight.area */
export function attack(play: Play, hero: Hero, standing: readonly Enemy[]): void {
  const chosen = chooseAttack(play, hero, standing);
  if (!chosen) return;
  const { option, targets } = chosen;
  const { area, inflicts } = option.weapon;
  const hits = area
    ? settle(play, hero, option.stat, (die) => play.playbook.area(hero, option, targets, die)).hits
    : [roll(play, hero, option)];
  for (const [index, enemy] of targets.entries()) {
    const { damage, outcome } = hits[index] as Resolution;
    enemy.health = Math.max(0, enemy.health - damage);
    if (inflicts && succeeded(outcome)) afflict(enemy, inflicts);
  }
}

function roll(play: Play, hero: Hero, { stat, resolve }: Option): Resolution {
  return settle(play, hero, stat, resolve);
}

/** Draws a die if the roll needs one, and pays for it. */
function settle<Result extends Resolution>(
  { dice }: Play,
  hero: Hero,
  stat: Stat,
  resolve: (die: number) => Result,
): Result {
  const lowest = resolve(1);
  const result = lowest.die === null ? lowest : resolve(dice(D20));
  const { pools, track } = hero.vitals;
  if (result.cost > 0) hero.vitals = { pools: { ...pools, [stat]: pools[stat] - result.cost }, track };
  return result;
}
