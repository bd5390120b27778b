import type { Affliction } from "../contract/effects/shorthand.ts";
import { allAfter, hasCondition, losesAction } from "../referee/effects/running.ts";
import { fromAffliction } from "../referee/effects/shorthand.ts";
import { afterBlow, blowAt } from "../referee/rolls/harm.ts";
import { type AreaResolution, canAct, D20, moved, type Resolution, type Stat, succeeded } from "../rules/index.ts";
import type { Enemy, Hero, Strike } from "./lineup.ts";
import { type Chooser, chooseAttack, chooseDefence, chooseInitiative } from "./tactics.ts";

/** A fight that is still undecided after this many NPC turns is cut off. */
export const ROUND_LIMIT = 50;

interface Play extends Chooser {
  /** From 1 to `sides`. */
  readonly dice: (sides: number) => number;
}

export interface Ending {
  readonly outcome: "won" | "lost" | "unfinished";
  /** NPC turns, as the table counts its rounds. */
  readonly rounds: number;
}

/** Plays one fight out, in the table's order, and leaves both sides as it ends. */
export function playFight(play: Play, heroes: readonly Hero[], enemies: readonly Enemy[]): Ending {
  const standing = (): Enemy[] => enemies.filter(({ health }) => health > 0);
  const act = (hero: Hero): void => {
    if (canAct(hero.vitals.track) && !losesAction(hero.effects)) attack(play, hero, standing());
    hero.effects = allAfter(hero.effects, "counted-in-fight");
  };

  for (const hero of heroes) for (const strike of hero.strikes) defend(play, hero, strike);
  const early = heroes.filter(
    (hero) => hero.owes === "action" || (hero.owes === "initiative" && goesFirst(play, hero, enemies)),
  );
  early.forEach(act);

  for (let rounds = 0; ; rounds++) {
    const able = heroes.filter(({ vitals }) => canAct(vitals.track));
    const foes = standing();
    if (foes.length === 0) return { outcome: "won", rounds };
    if (able.length === 0) return { outcome: "lost", rounds };
    if (rounds === ROUND_LIMIT) return { outcome: "unfinished", rounds };

    for (const holder of [...heroes, ...foes]) holder.effects = allAfter(holder.effects, "npc-turn");
    // The GM declares every attack before any is rolled, so one may fall on a PC whom another has just felled.
    const strikes = foes.flatMap((enemy) => declare(play, enemy, able));
    for (const { hero, strike } of strikes) defend(play, hero, strike);
    heroes.forEach(act);
  }
}

/** A foe comes one band closer until it is at hand, and then attacks a standing PC at random. */
function declare({ playbook, dice }: Play, enemy: Enemy, able: readonly Hero[]): { hero: Hero; strike: Strike }[] {
  if (hasCondition(enemy.effects, "stunned")) return [];
  if (enemy.distance === "immediate")
    return [{ hero: able[dice(able.length) - 1] as Hero, strike: playbook.strikeBy(enemy) }];
  enemy.distance = moved(enemy.distance, -1);
  return [];
}

/** fight.initiative */
function goesFirst(play: Play, hero: Hero, enemies: readonly Enemy[]): boolean {
  const option = chooseInitiative(play, hero, enemies);
  return option !== null && succeeded(roll(play, hero, option).outcome);
}

/** defence.roll */
function defend(play: Play, hero: Hero, strike: Strike): void {
  const option = chooseDefence(play, hero, strike);
  if (!option || succeeded(roll(play, hero, option).outcome)) return;
  const { harm } = strike;
  hero.vitals = afterBlow(hero.vitals, blowAt({ ...hero.character, effects: hero.effects }, harm));
  if (harm.inflicts) afflict(hero, harm.inflicts);
}

/** fight.attack, fight.area */
function attack(play: Play, hero: Hero, standing: readonly Enemy[]): void {
  const chosen = chooseAttack(play, hero, standing);
  if (!chosen) return;
  const { option, targets } = chosen;
  const { area, inflicts } = option.weapon;
  const resolve = (die: number): AreaResolution => play.playbook.area(hero, option, targets, die);
  const hits = area ? roll(play, hero, { stat: option.stat, resolve }).hits : [roll(play, hero, option)];
  for (const [index, enemy] of targets.entries()) {
    const { damage, outcome } = hits[index] as Resolution;
    enemy.health = Math.max(0, enemy.health - damage);
    if (inflicts && succeeded(outcome)) afflict(enemy, inflicts);
  }
}

/** Draws a die if the roll needs one, and pays for it. */
function roll<Result extends Resolution>(
  { dice }: Play,
  hero: Hero,
  { stat, resolve }: { readonly stat: Stat; readonly resolve: (die: number) => Result },
): Result {
  const lowest = resolve(1);
  const result = lowest.die === null ? lowest : resolve(dice(D20));
  const { pools, track } = hero.vitals;
  if (result.cost > 0) hero.vitals = { pools: { ...pools, [stat]: pools[stat] - result.cost }, track };
  return result;
}

function afflict(holder: Hero | Enemy, affliction: Affliction): void {
  const timed = fromAffliction(affliction, "vitals" in holder ? "pc" : "npc");
  holder.effects = [...holder.effects, { id: "", ...timed }];
}
