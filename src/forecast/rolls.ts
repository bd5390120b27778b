import { damageWith, isSpentBy, type Occasion, whatBears } from "../referee/effects/bearing.ts";
import { type Die, workOut } from "../referee/effects/falling.ts";
import { npcArmor } from "../referee/effects/figures.ts";
import { afterBlow } from "../referee/rolls/harm.ts";
import { levelFor } from "../referee/rolls/terms.ts";
import {
  type AreaResolution,
  companionModifiers,
  D20,
  type Effect,
  type Modifier,
  type Resolution,
  recipientOf,
  succeeded,
  throughArmor,
} from "../rules/index.ts";
import {
  type Companion,
  type Creature,
  fighterOf,
  type Hero,
  isAlive,
  isHero,
  type Sides,
  type Strike,
} from "./combatants.ts";
import { afflict, countDown, endEffects, fall, leave, shiftHealth } from "./effects.ts";
import type { Option } from "./options.ts";
import { type Chooser, chooseAttack, chooseDefence, chooseInitiative, choosePrey } from "./tactics.ts";

// The rolls of PCs and their companions, and what follows from each.

export interface Play extends Chooser {
  readonly dice: Die;
  /** For the GM's choices, which at the table draw no die. */
  readonly toss: Die;
}

/** A strike that waits for its defence. */
export interface Coming {
  readonly target: Hero | Companion;
  readonly attacker: Creature | undefined;
  readonly strike: Strike;
}

/** fight.initiative */
export function goesFirst(play: Play, sides: Sides, hero: Hero): boolean {
  const option = chooseInitiative(play, hero, sides.foes);
  return option !== null && succeeded(roll(play, sides, hero, option, option.resolve).outcome);
}

/** defence.roll, defence.double: answers with the second blow, if one follows. */
export function defend(play: Play, sides: Sides, { target, attacker, strike }: Coming): Coming[] {
  if (!isAlive(target)) return [];
  const wasHit = !(isHero(target) ? heroDefends(play, sides, target, strike) : companionDefends(play, target, strike));
  const harm = wasHit ? strike.harm : { damage: strike.minimum, kind: strike.harm.kind, trackSteps: 0, inflicts: null };
  if (wasHit || harm.damage > 0) {
    if (isHero(target)) target.vitals = afterBlow(target.vitals, play.playbook.blowAt(target, harm));
    else shiftHealth(target, -throughArmor(harm.damage, npcArmor(fighterOf(target), harm.kind)));
    leave(play.dice, harm, target, attacker, strike.terms.title);
  }
  const { id, terms, next } = strike;
  if (!next || (next.onlyOnHit && !wasHit)) return [];
  const second = {
    id: `${id} second`,
    terms: { ...terms, stat: next.stat },
    modifiers: next.modifiers,
    harm: next.harm,
  };
  return [{ target, attacker, strike: { ...strike, ...second, minimum: 0, next: null } }];
}

function heroDefends(play: Play, sides: Sides, hero: Hero, strike: Strike): boolean {
  const option = chooseDefence(play, hero, strike);
  return option !== null && succeeded(roll(play, sides, hero, option, option.resolve).outcome);
}

/** fight.attack, fight.area */
export function attack(play: Play, sides: Sides, hero: Hero): void {
  const chosen = chooseAttack(play, hero, sides.foes.filter(isAlive));
  const spend = (): void => {
    countDown(hero, "action");
    countDown(hero, "counted-in-fight");
  };
  if (!chosen) {
    spend();
    return;
  }
  const { option, targets } = chosen;
  const { area, inflicts } = option.weapon;
  const caught = (die: number): AreaResolution => play.playbook.area(hero, option, targets, die);
  const hits = area
    ? roll(play, sides, hero, option, caught, spend).hits
    : [roll(play, sides, hero, option, option.resolve, spend)];
  const struck = targets.filter((foe, index) => {
    const { damage, outcome } = hits[index] as Resolution;
    shiftHealth(foe, -damage);
    if (!area) endEffects(foe, ({ id }) => option.spends.includes(id));
    if (succeeded(outcome)) afflict(foe, inflicts);
    return succeeded(outcome);
  });
  if (struck.length > 0) setOff(play, sides, hero, option, "hit", struck);
}

/** Makes a roll and pays for it. `spend` takes the action, before anything new starts to run. */
function roll<Result extends Resolution>(
  play: Play,
  sides: Sides,
  hero: Hero,
  option: Option,
  resolve: (die: number) => Result,
  spend?: () => void,
): Result {
  const result = thrown(play.dice, resolve);
  for (const { stat, cost } of [{ stat: option.stat, cost: result.cost }, ...option.sides]) {
    const { pools, track } = hero.vitals;
    if (cost > 0) hero.vitals = { pools: { ...pools, [stat]: pools[stat] - cost }, track };
  }
  endEffects(hero, ({ id }) => option.spends.includes(id));
  spend?.();
  setOff(play, sides, hero, option, "now", []);
  return result;
}

/** effect.apply: what a roll's weapon, move and abilities do `now`, or on a `hit`. */
function setOff(
  { dice }: Play,
  { party }: Sides,
  hero: Hero,
  { joined }: Option,
  role: "now" | "hit",
  struck: readonly Creature[],
): void {
  const holdersOf = (effect: Effect): readonly (Hero | Creature)[] => {
    const recipient = recipientOf(effect);
    return recipient === "holder" ? [hero] : recipient === "allies" ? party.filter((each) => each !== hero) : struck;
  };
  for (const { source, [role]: effects } of joined)
    for (const [index, each] of effects.entries()) {
      const { effect } = workOut(dice, each, { level: source.level, tier: hero.character.sheet.tier });
      for (const holder of holdersOf(effect).filter(isAlive))
        fall(holder, effect, `${source.name} ${effect.when} ${effect.kind} ${index}`, source.name);
    }
}

/** fight.companion */
export function companionAttacks(play: Play, { foes }: Sides, who: Companion): void {
  const foe = choosePrey(who, foes.filter(isAlive));
  if (foe) {
    const occasion = { part: "action", stat: "might", kinds: ["attack", who.ranged ? "ranged" : "melee"] } as const;
    const damage = damageWith(who.figures.damage, who.effects, occasion);
    const modifiers = [
      ...companionModifiers(levelFor(who.figures, "attacking")),
      ...bearing(who, occasion),
      ...bearing(foe, { part: "against", stat: "might", kinds: ["defence"] }),
    ];
    if (succeeds(play, levelFor(foe.figures, "attacked"), modifiers))
      shiftHealth(foe, -throughArmor(damage, npcArmor(fighterOf(foe), "might")));
  }
  countDown(who, "action");
  countDown(who, "counted-in-fight");
}

function companionDefends(play: Play, who: Companion, { terms, modifiers }: Strike): boolean {
  const own = [
    ...companionModifiers(levelFor(who.figures, "attacked")),
    ...bearing(who, { part: "defence", stat: terms.stat }),
  ];
  return succeeds(play, terms.difficulty ?? 0, [...own, ...modifiers]);
}

/** What runs on an NPC gives to a roll, which ends what was good for just this one. */
function bearing(npc: Creature, occasion: Occasion): Modifier[] {
  const modifiers = whatBears(npc.effects, occasion);
  endEffects(npc, (held) => isSpentBy(held, occasion));
  return modifiers;
}

function succeeds({ dice, playbook }: Play, difficulty: number, modifiers: readonly Modifier[]): boolean {
  return succeeded(thrown(dice, playbook.plain(difficulty, modifiers).resolve).outcome);
}

/** Draws a die only if the roll needs one. */
function thrown<Result extends Resolution>(dice: Die, resolve: (die: number) => Result): Result {
  const lowest = resolve(1);
  return lowest.die === null ? lowest : resolve(dice(D20));
}
