import type { Refusal } from "../../contract/common/refusals.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import { type Effect, type EffectOf, type Modifier, triggerOf } from "../../rules/index.ts";
import { damageFrom, holds, inPlay, isSpentBy, modifiersOf, ticksFor, whatBears } from "../effects/bearing.ts";
import { inForce } from "../effects/figures.ts";
import { isForLater, rolesOf } from "../effects/moves.ts";
import { bearsOnRolls } from "../effects/running.ts";
import { fromInfluence, fromSkill } from "../effects/shorthand.ts";
import type { Sourced } from "../effects/sources.ts";
import { fold } from "../text/fold.ts";
import { type Joined, joining, sorted } from "./joining.ts";
import { asCounted, givenTo, isEdgeFor, matters } from "./offers.ts";
import type { Frame, Roller } from "./roll.ts";
import { findNamed } from "./skills.ts";

/** Something that counts without being ticked, unless the player has set it aside. */
export interface Given {
  /** With the `label` by which it is set aside. */
  readonly effect: Effect;
  readonly aside: boolean;
}

/** A circumstance, a task or a standard action that the player may say holds, and the effects that wait for it. */
export interface Tick {
  readonly word: string;
  readonly effects: readonly Effect[];
}

/** All that effects bring to one roll. */
export interface Brought {
  /** From the sheet and from what the player says: the GM may disallow any of these. */
  readonly claims: readonly Modifier[];
  /** From what runs on the character, and on the foe. */
  readonly running: readonly Modifier[];
  readonly theirs: readonly Modifier[];
  readonly damage: readonly EffectOf<"damage">[];
  readonly edge: number;
  /** Armor against this attack alone. */
  readonly armor: readonly EffectOf<"armor">[];
  /** Those whose steps are left to dice, which the table draws. */
  readonly undrawn: readonly Effect[];
  readonly given: readonly Given[];
  readonly joined: readonly Joined[];
  readonly ticks: readonly Tick[];
  /** The ids of the character's and the foe's running effects that were good for this roll only. */
  readonly spends: readonly string[];
}

/** effect.apply: what bears on a roll. A form, the table, an order, a default and the forecast all plan from this. */
export function broughtTo(roller: Roller, frame: Frame, commitment: Commitment): Brought | Refusal {
  const { character } = roller;
  const { sheet } = character;
  const missing = commitment.skills.find((name) => !findNamed(sheet.skills, name));
  if (missing !== undefined) return { code: "not-on-sheet", field: "commitment.skills", params: { name: missing } };
  const used = joining(roller, frame, commitment);
  if ("code" in used) return used;

  const { ticked = [], setAside = [] } = commitment;
  const occasion = { ...frame.occasion, ticked };
  const counted = (each: Sourced): Effect => asCounted(each, sheet.tier);
  const isAside = ({ label = "" }: Effect): boolean => setAside.some((name) => fold(name) === fold(label));

  const offered = givenTo(character, frame);
  const holding = once(offered.filter(({ effect }) => isForLater(effect) || holds(effect, occasion)));
  const plain = sheet.skills.filter(({ name }) => frame.skills.includes(name));
  const picked = sheet.skills.filter((skill) => commitment.skills.some((name) => findNamed([skill], name)));
  const given = [...plain.map(fromSkill), ...holding.map(counted)].map((effect) => ({
    effect,
    aside: isAside(effect),
  }));
  const kept = holding.filter((each) => !isAside(counted(each)));
  const onHit = (effect: Effect): boolean => triggerOf(effect) === "hit" && !rolesOf(effect, occasion).includes("roll");
  const unasked = [...new Set(kept.map(({ source }) => source))].flatMap((source) => {
    const effects = kept.flatMap((each) => (each.source === source && onHit(each.effect) ? [each.effect] : []));
    return effects.length > 0 ? [{ ...sorted(source, effects, occasion), used: false }] : [];
  });

  const moves = once(used.flatMap(({ source, roll }) => roll.map((effect) => ({ effect, source })))).map(counted);
  const fromSheet = [...kept.filter(({ effect }) => !onHit(effect)).map(counted), ...moves];
  const running = character.effects.filter((held) => !moves.some((move) => restarts(move, held)));
  const fromRunning = inPlay(running, occasion).filter((effect) => holds(effect, occasion));

  const asClaims = (effect: Effect): Modifier[] =>
    modifiersOf(effect, occasion).map((each) =>
      each.rule === "task.circumstance" ? { ...each, rule: "effect.apply" } : each,
    );
  const skills = sheet.skills
    .filter((skill) => picked.includes(skill) || plain.includes(skill))
    .map(fromSkill)
    .filter((effect) => !given.some((each) => each.aside && each.effect.label === effect.label));
  const claims = [
    ...whatBears([...skills, ...commitment.influences.map((each) => fromInfluence(each))], occasion),
    ...fromSheet.flatMap(asClaims),
    ...practice([...fromSheet, ...fromRunning], frame),
  ];
  const damage = [...fromSheet.filter((effect) => effect.kind === "damage"), ...damageFrom(running, occasion)].filter(
    (effect) => matters(effect, frame),
  );
  const shown = [
    ...claims.map(({ source }) => source),
    ...damage.map(({ label }) => label),
    frame.attack?.weapon.source?.name,
  ];
  const unshown = new Set(
    [...used, ...unasked].map(({ source }) => source.name).filter((name) => !shown.includes(name)),
  );
  const asides = given
    .filter(({ aside }) => aside)
    .flatMap(({ effect }) => {
      const modifiers = onHit(effect) ? [] : asClaims(effect);
      return modifiers.length > 0 ? modifiers : [mention(effect.label ?? "")];
    })
    .map((modifier): Modifier => ({ ...modifier, suppressedBy: "effect.apply" }));

  const against = { ...frame.foe.occasion, ticked };
  const spent = running.filter((held) => isSpentBy(held, occasion));
  const edges = [...fromSheet, ...fromRunning.filter((effect) => isEdgeFor(effect, frame))];
  return {
    claims: [...claims, ...[...unshown].map(mention), ...asides],
    running: whatBears(running, occasion),
    theirs: whatBears(frame.foe.effects, against),
    damage,
    edge: edges.reduce((sum, effect) => sum + (effect.kind === "edge" ? Number(effect.amount) || 0 : 0), 0),
    armor: [...moves, ...spent.map(({ effect }) => effect)].filter((effect) => effect.kind === "armor"),
    undrawn: fromSheet.filter(
      (each) => (each.kind === "ease" || each.kind === "bonus") && typeof each.amount === "string",
    ),
    given,
    joined: [...used, ...unasked],
    ticks: ticksOf(roller, frame, [
      ...offered.filter(({ effect }) => !isForLater(effect)).map(counted),
      ...used.flatMap(({ source, tickable }) => tickable.map((effect) => counted({ effect, source }))),
    ]),
    spends: [...spent, ...frame.foe.effects.filter((held) => isSpentBy(held, against))].map(({ id }) => id),
  };
}

/** effect.apply: the same effect from the same source counts once. */
function once(all: readonly Sourced[]): Sourced[] {
  const keyOf = ({ source, effect }: Sourced): string => {
    const { countsFor, label: _label, choice: _choice, ...what } = effect;
    return JSON.stringify([source.kind, source.name, Object.entries(what).sort(), isForLater(effect) && countsFor]);
  };
  return [...new Map(all.map((each) => [keyOf(each), each])).values()];
}

/** A move that is still running from an earlier roll starts afresh, and does not count twice. */
function restarts(move: Effect, { effect }: RunningEffect): boolean {
  return move.lasts !== undefined && effect.kind === move.kind && effect.label === move.label;
}

/** fight.attack: practice takes away the step of an unpracticed weapon, however many things give it. */
function practice(effects: readonly Effect[], { attack }: Frame): Modifier[] {
  const found = effects.find((effect) => effect.kind === "skill" && effect.amount === 0);
  if (!found || attack?.weapon.practiced !== false) return [];
  return [{ rule: "effect.apply", kind: "step", amount: -1, source: found.label ?? "" }];
}

/** Names on the card something that moves no number of the roll. */
function mention(source: string): Modifier {
  return { rule: "effect.apply", kind: "step", amount: 0, source };
}

function ticksOf({ character }: Roller, frame: Frame, fromSheet: readonly Effect[]): Tick[] {
  const { occasion, foe } = frame;
  const waiting = (effects: readonly Effect[], on = occasion): [string, Effect][] =>
    effects.flatMap((effect) => (ticksFor(effect, on) ?? []).flat().map((word): [string, Effect] => [word, effect]));
  const armor = (frame.kind === "defence" ? inForce(character, "armor") : []).map(({ effect, label, scale }) =>
    asCounted({ effect, source: { name: label, level: scale.level } }, scale.tier),
  );
  const all = [
    ...waiting([...fromSheet, ...inPlay(character.effects, occasion).filter(bearsOnRolls), ...armor]),
    ...waiting(inPlay(foe.effects, foe.occasion).filter(bearsOnRolls), foe.occasion),
  ];
  const words = new Map(all.map(([word]) => [fold(word), word]));
  return [...words].map(([key, word]) => ({
    word,
    effects: all.flatMap(([each, effect]) => (fold(each) === key ? [effect] : [])),
  }));
}
