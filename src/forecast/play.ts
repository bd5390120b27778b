import { hasCondition, losesAction } from "../referee/effects/conditions.ts";
import { allAfter } from "../referee/effects/duration.ts";
import { canAct, moved } from "../rules/index.ts";
import type { Enemy, Hero } from "./combatants.ts";
import type { Strike } from "./lineup.ts";
import { attack, defend, goesFirst, type Play } from "./rolls.ts";

/** A fight that is still undecided after this many NPC turns is cut off. */
export const ROUND_LIMIT = 50;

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
