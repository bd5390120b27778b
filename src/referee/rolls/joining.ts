import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment, Move } from "../../contract/rolls/task.ts";
import { awaitsChoice, type Effect, triggerOf, withChoice } from "../../rules/index.ts";
import type { Occasion } from "../effects/bearing.ts";
import {
  granting,
  hitEffects,
  hitsUnasked,
  isForLater,
  isWorthTicking,
  leadingEffects,
  type Role,
  rolesOf,
} from "../effects/moves.ts";
import { bearsOnRolls } from "../effects/running.ts";
import { findSource, isSameSource, type Source, sourcesOf } from "../effects/sources.ts";
import { needsRoll, setOffByUse } from "../effects/use.ts";
import { concerns, matters } from "./offers.ts";
import type { Frame, Roller } from "./roll.ts";
import type { Weapon } from "./weapons.ts";

/** An ability or a thing that joins a roll, with its effects by what becomes of them. */
export interface Joined extends Readonly<Record<Role, readonly Effect[]>> {
  readonly source: Source;
  /** It is paid for or used up, unlike one that counts by itself. */
  readonly used: boolean;
  /** The engine can do nothing with it, so the GM is asked: at once, or for a weapon on a hit. */
  readonly unexplained: "now" | "hit" | null;
  /** Its effects that a tick would bring in, or has. */
  readonly tickable: readonly Effect[];
}

export function sorted(source: Source, effects: readonly Effect[], occasion: Occasion): Joined {
  const having = (role: Role): Effect[] => effects.filter((effect) => rolesOf(effect, occasion).includes(role));
  // Once it has fallen, the roll that set it off is no longer what it is limited to.
  const falling = (effect: Effect): Effect => {
    if (isForLater(effect) || bearsOnRolls(effect) || effect.kind === "armor" || !effect.countsFor) return effect;
    const { countsFor, ...rest } = effect;
    const pooled = effect.kind === "heal" || effect.kind === "pool" || effect.kind === "edge";
    return pooled && countsFor.stat ? { ...rest, countsFor: { stat: countsFor.stat } } : rest;
  };
  const [now, hit] = [having("now").map(falling), having("hit").map(falling)];
  const tickable = effects.filter((effect) => !isForLater(effect));
  return { source, roll: having("roll"), now, hit, ask: having("ask"), used: true, unexplained: null, tickable };
}

/** fight.ability: all that an ability or an item does when an attack is made with it, besides the attack itself. */
export function wielded(source: Source, weapon: Weapon, occasion: Occasion): Joined {
  const atHand = weapon.effect !== undefined && triggerOf(weapon.effect) === "always";
  const effects = [
    ...(atHand ? [] : setOffByUse(source.effects).filter((effect) => !needsRoll(effect))),
    ...(hitsUnasked(source) ? [] : hitEffects(source)),
  ];
  const joined = sorted(source, effects, occasion);
  // There is nowhere to make their choices, so they are the GM's to settle.
  const open = effects.filter(awaitsChoice);
  const made = (all: readonly Effect[]): Effect[] => all.filter((effect) => !awaitsChoice(effect));
  const idle = weapon.damage === 0 && weapon.minimum === 0 && !weapon.inflicts && joined.hit.length === 0;
  return {
    ...joined,
    roll: made(joined.roll),
    now: made(joined.now),
    hit: made(joined.hit),
    ask: [...made(joined.ask), ...open],
    unexplained: idle ? "hit" : null,
  };
}

/** The weapon, if it is an ability or an item, and the moves. Each is paid for once, however often it is named. */
export function joining({ character }: Roller, frame: Frame, commitment: Commitment): Joined[] | Refusal {
  const occasion = { ...frame.occasion, ticked: commitment.ticked ?? [] };
  const weapon = frame.attack?.weapon;
  const wields = weapon?.source && weapon.source.kind !== "attack" && weapon.source.kind !== "running";
  const all: Joined[] = wields && weapon.source ? [wielded(weapon.source, weapon, occasion)] : [];
  const named: [Move, string][] = (commitment.moves ?? []).map((move, index) => [move, `commitment.moves.${index}`]);
  if (commitment.ability !== null) named.push([{ from: "ability", key: commitment.ability }, "commitment.ability"]);

  const sources = sourcesOf(character);
  const seen = new Set<Source>();
  for (const [move, field] of named) {
    const source = findSource(sources, move);
    if (!source)
      return move.from === "item"
        ? { code: "item-gone", field }
        : { code: "not-on-sheet", field, params: { name: move.key } };
    if (seen.has(source)) continue;
    seen.add(source);
    const inHand = isSameSource(weapon?.source, source);
    const joined = asMove(source, move, frame, occasion, inHand);
    if (typeof joined === "string") return { code: "required", field: `${field}.chosen.${joined}` };
    all.push(inHand ? { ...joined, used: false, unexplained: null } : joined);
  }
  return all;
}

/** Answers with what is still to be chosen, if anything is. What the weapon `inHand` does on a hit is counted already. */
function asMove(
  source: Source,
  { chosen = {} }: Move,
  frame: Frame,
  given: Occasion,
  inHand: boolean,
): Joined | string {
  const choose = (effect: Effect): Effect => {
    const answer = effect.choice?.made === "use" && chosen[effect.choice.of];
    return (answer && withChoice(effect, answer)) || effect;
  };
  const own = leadingEffects(source).filter((effect) => concerns(frame, { effect, source }) && matters(effect, frame));
  const leading = own.map(choose);
  const stated = chosen.task ? { ...given, ticked: [...(given.ticked ?? []), chosen.task] } : given;
  // Ticking a move that is for one case only is saying that this is the case.
  const implied = leading.some((effect) => isWorthTicking(effect, stated))
    ? undefined
    : leading.find((effect) => isWorthTicking(effect, granting(effect, stated)));
  const occasion = implied ? granting(implied, stated) : stated;
  const counts = leading.some((effect) => rolesOf(effect, occasion).length > 0);
  const trailing = counts && !inHand ? hitEffects(source).filter((effect) => !own.includes(effect)) : [];
  const effects = [...leading, ...trailing.map(choose)];

  const open = effects.find((effect) => awaitsChoice(effect) && rolesOf(effect, occasion).length > 0);
  if (open?.choice) return open.choice.of;
  const joined = sorted(source, effects, occasion);
  const tickable = joined.tickable.filter((effect) => effect !== implied && !effect.choice);
  return { ...joined, tickable, unexplained: counts ? null : "now" };
}
