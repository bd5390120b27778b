import { LIMITS } from "../../contract/common/limits.ts";
import { npcArmor } from "../../referee/effects/figures.ts";
import { durationOf, isMomentary, partsOf } from "../../referee/effects/running.ts";
import { fromAffliction, type Timed } from "../../referee/effects/shorthand.ts";
import { needsRoll } from "../../referee/effects/use.ts";
import { type Blow, blowAt, dealtBy } from "../../referee/rolls/harm.ts";
import {
  type Amount,
  amountOf,
  type Effect,
  type EffectOf,
  formatAmount,
  type PlainEffect,
  parseAmount,
  type Scale,
  STATS,
  throughArmor,
  type Vitals,
} from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import type { Fall, Place } from "../model/cards.ts";
import { fightIn, isPlayed } from "../model/combatants.ts";
import { giveAction } from "../model/decisions.ts";
import type { Delta, Moved, VitalsStep } from "../model/deltas.ts";
import { find, holder, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { affect, shiftHealth } from "./apply.ts";
import { endEffects, impose } from "./effects.ts";
import { askGm } from "./questions.ts";
import { isStep } from "./steps.ts";

// Effects fall on their holders here, whatever set them off: a use, a hit, a round or the GM.

/** An effect whose amounts are numbers. Keep it on its card, so that a correction draws none of its dice again. */
export interface Worked {
  readonly effect: Effect;
  readonly dice: readonly number[];
}

/** What the effects come of. */
export interface Origin {
  /** What cards call it. For an unidentified item, its appearance. */
  readonly name: string;
  /** Who used it; null for the GM. */
  readonly characterId: string | null;
  /** The NPC, or the group of them, whose blow it came with. */
  readonly attackerId?: string;
  /** The GM has ruled that it kills nobody. */
  readonly spare?: boolean;
  /** What the GM is shown if she must rule on it. */
  readonly text?: string;
  /** It is an item that its user has not identified. */
  readonly unidentified?: { readonly id: string; readonly name: string };
}

export interface Falls {
  readonly applied: Delta[];
  readonly fallen: Fall[];
}

export function drawAmount(tx: Transaction, amount: Amount, scale: Scale): { total: number; dice: number[] } {
  const { count = 0, sides = 0 } = parseAmount(amount)?.dice ?? {};
  const dice = Array.from({ length: count }, () => tx.world.dice(sides));
  return { total: amountOf(amount, scale, dice), dice };
}

const POINTS = [-LIMITS.pool, LIMITS.pool] as const;
const STEPS = [-LIMITS.steps, LIMITS.steps] as const;
const COUNT = [0, LIMITS.pool] as const;

/** A sum may come to more than could have been written as a number. */
const RANGES: Partial<Record<Effect["kind"], readonly [least: number, most: number]>> = {
  ease: STEPS,
  bonus: STEPS,
  attack: COUNT,
  heal: COUNT,
  harm: COUNT,
  companion: [1, LIMITS.difficulty],
};

/** Draws an effect's dice, once for all on whom it falls. With no tier, that is left in its amounts for each to work out. */
export function workOut(tx: Transaction, whole: Effect, { level, tier }: { level: number; tier?: number }): Worked {
  const dice: number[] = [];
  const figure = (amount: Amount, [least, most]: readonly [number, number], usualTier = 0): number => {
    const drawn = drawAmount(tx, amount, { level, tier: tier ?? usualTier });
    dice.push(...drawn.dice);
    return Math.min(most, Math.max(least, drawn.total));
  };
  const plain = (effect: PlainEffect): PlainEffect => {
    if (!("amount" in effect) || typeof effect.amount === "number") return effect;
    const tiers = tier === undefined ? (parseAmount(effect.amount)?.tier ?? 0) : 0;
    const plus = figure(effect.amount, tiers === 0 ? (RANGES[effect.kind] ?? POINTS) : POINTS);
    return { ...effect, amount: formatAmount({ dice: null, level: 0, tier: tiers, plus }) } as PlainEffect;
  };
  const effect =
    whole.kind !== "condition" ? plain(whole) : whole.effects ? { ...whole, effects: whole.effects.map(plain) } : whole;
  const { lasts } = whole;
  if (lasts?.amount === undefined) return { effect, dice };
  return { effect: { ...effect, lasts: { ...lasts, amount: figure(lasts.amount, [1, LIMITS.pool], 1) } }, dice };
}

/**
 * Heals, harms and starts effects on whomever `holdersOf` names for each, and puts to the GM what only she can rule.
 * Her question has a card of its own, so write the card that tells of these first.
 */
export function fall(
  tx: Transaction,
  place: Place,
  origin: Origin,
  worked: readonly Worked[],
  holdersOf: (effect: Effect) => readonly string[],
): Falls {
  const falls = worked.flatMap((each, index) =>
    needsRoll(each.effect) ? [] : holdersOf(each.effect).map((id) => fallOn(tx, place, origin, each, index, id)),
  );
  const open = worked.flatMap(({ effect }) => partsOf(effect)).filter(isForGm);
  return joined([...falls, { applied: open.length > 0 ? askGm(tx, place, origin, open) : [], fallen: [] }]);
}

export function joined(falls: readonly Falls[]): Falls {
  return { applied: falls.flatMap(({ applied }) => applied), fallen: falls.flatMap(({ fallen }) => fallen) };
}

function isForGm(effect: Effect): boolean {
  return effect.kind === "ask" || needsRoll(effect);
}

/**
 * Whether an effect can work on a character without their player knowing of it. One that changes what they have, or
 * what they can choose to do, cannot: their rolls are planned from what they see.
 */
function goesUnnoticed(effect: Effect): boolean {
  if (effect.kind === "armor") return !effect.speedCost;
  if (effect.kind === "recovery") return !effect.rolls;
  return effect.kind === "ease" || effect.kind === "skill" || effect.kind === "asset";
}

/** What is said of an effect once it has fallen, which is not how it came to. */
function asFallen({ when: _when, on: _on, lasts: _lasts, choice: _choice, ...effect }: Effect, label: string): Effect {
  const named = label ? { label } : {};
  if (effect.kind === "ask") return { kind: "ask", ...named };
  const { label: _own, ...rest } = effect;
  return { ...rest, ...named };
}

function fallOn(tx: Transaction, place: Place, origin: Origin, worked: Worked, index: number, holderId: string): Falls {
  if (!holder(tx.state, holderId)) return { applied: [], fallen: [] };
  const { unidentified, characterId } = origin;
  const onCharacter = find(tx.state.characters, holderId) !== undefined;
  const secret = unidentified && (isForGm(worked.effect) || (onCharacter && goesUnnoticed(worked.effect)));
  const label = unidentified && !secret ? origin.name : (worked.effect.label ?? (unidentified ?? origin).name);
  const told = asFallen(worked.effect, label);
  const effect = unidentified && !secret ? withoutInnerNames(told) : told;
  const line = { ...lineOf(tx, holderId, { ...worked, effect }), secret: secret === true };
  // Only a player's own act, or the GM's, can kill that player's character.
  const spare = origin.spare || tx.unchosen || (characterId !== null && characterId !== holderId);
  if (isMomentary(worked.effect)) return isForGm(effect) ? { applied: [], fallen: [] } : atOnce(tx, place, line, spare);

  const timed = timedOf(worked.effect, effect, isPlayed(tx.state, holderId));
  // effect.apply: the same effect from the same source counts once, so it starts afresh.
  const from = origin.attackerId ? `${origin.attackerId} ${label}` : characterId && (unidentified?.id ?? origin.name);
  const source = from && `${from} ${worked.effect.when} ${effect.kind} ${index}`;
  const replaced = source ? endEffects(tx, holderId, (held) => held.source === source) : [];
  const started = impose(tx, holderId, {
    id: tx.world.newId(),
    ...timed,
    place: placeNow(tx.state, place),
    ...(source && { source }),
    ...(secret && { secretOf: unidentified.id }),
  });
  const first = onStarting(tx, place, holderId, effect, spare);
  return {
    applied: [...replaced, ...started, ...first.applied],
    fallen: [{ ...line, lasts: timed.lasts }, ...first.fallen],
  };
}

/** What a named state does in the moment that it starts, and the points that come with a higher maximum. */
export function onStarting(tx: Transaction, place: Place, holderId: string, effect: Effect, spare = false): Falls {
  const falls = partsOf(effect).map((part): Falls => {
    if (isMomentary(part) && part !== effect && !isForGm(part))
      return atOnce(tx, place, lineOf(tx, holderId, { effect: part, dice: [] }), spare);
    const stat = part.kind === "pool" && find(tx.state.characters, holderId) && (part.stat ?? part.countsFor?.stat);
    const points = part.kind === "pool" ? Number(part.amount) : 0;
    const applied = stat && points > 0 ? affect(tx, holderId, { kind: "heal", split: { [stat]: points } }) : [];
    return { applied, fallen: [] };
  });
  return joined(falls);
}

function withoutInnerNames(effect: Effect): Effect {
  if (effect.kind !== "condition") return effect;
  const { note: _note, effects, ...rest } = effect;
  return effects ? { ...rest, effects: effects.map((part) => asFallen(part, "") as PlainEffect) } : rest;
}

/** damage.condition: a daze or a stun of some rounds is counted as the rules count those. */
function timedOf(worked: Effect, effect: Effect, onCharacter: boolean): Timed {
  const lasts = durationOf(worked);
  const kind = effect.kind === "condition" && (effect.name === "dazed" || effect.name === "stunned") && effect.name;
  const rounds = lasts.until === "roll" && kind === "stunned" ? 1 : lasts.turns;
  if (!kind || rounds === null || rounds > LIMITS.rounds) return { effect, lasts };
  return { effect, lasts: fromAffliction({ kind, rounds }, onCharacter ? "pc" : "npc").lasts };
}

/** An effect that the GM puts on the whole table, as each character is to hold it. */
export function forEveryone(worked: Worked, name: string): Timed {
  return timedOf(worked.effect, asFallen(worked.effect, worked.effect.label ?? name), true);
}

/** A card's line for an effect that has moved no number. */
export function lineOf({ state }: Transaction, id: string, { effect, dice }: Worked): Fall {
  const name = find(state.characters, id)?.sheet.name ?? find(state.npcs, id)?.name ?? "";
  const unmoved = { armor: 0, moved: null, track: null, felled: false, step: null };
  return { holder: { id, name }, effect, dice: [...dice], lasts: null, secret: false, ...unmoved };
}

/** Healing, harm or an extra action. With `spare`, harm leaves debilitated one whom it would kill. */
export function atOnce(tx: Transaction, { sceneId }: Place, line: Fall, spare: boolean): Falls {
  const { effect, holder: named } = line;
  const { id } = named;
  if (effect.kind === "action") {
    const fight = find(tx.state.characters, id) && !tx.past && fightIn(tx.state, id, sceneId);
    const applied = fight ? Array.from({ length: Number(effect.amount) }, () => giveAction(tx, fight, id)).flat() : [];
    return { applied, fallen: [line] };
  }
  if (effect.kind !== "heal" && effect.kind !== "harm") return { applied: [], fallen: [] };
  const points = Number(effect.amount);

  const npc = find(tx.state.npcs, id);
  if (npc) {
    const harms = (effect.kind === "harm" && effect.harms) || "might";
    const armor = npcArmor(npc, harms);
    const by = effect.kind === "heal" ? points : 0 - throughArmor(points, effect.ignoresArmor ? 0 : armor);
    const applied = shiftHealth(tx, id, by, sceneId);
    const felled = npc.health > 0 && find(tx.state.npcs, id)?.health === 0;
    return { applied, fallen: [{ ...line, felled, step: applied.find(isStep)?.step ?? null }] };
  }

  const blow = effect.kind === "harm" ? blowOf(tx, id, effect) : null;
  const stat = effect.kind === "heal" && (effect.stat ?? effect.countsFor?.stat);
  const applied = affect(
    tx,
    id,
    blow
      ? { kind: "blow", points: dealtBy(blow), against: blow.harm.kind, steps: 0, spare }
      : stat
        ? { kind: "heal", split: { [stat]: points } }
        : { kind: "rest", points },
  );
  const [step] = applied.filter((delta) => delta.kind === "vitals");
  const hit = { ...line, armor: blow?.armor ?? 0, step: step?.step ?? null };
  return { applied, fallen: [withResult(hit, step?.did ?? {}, tx.sheet(id))] };
}

export function blowOf(tx: Transaction, characterId: string, effect: EffectOf<"harm">): Blow {
  const harm = { damage: Number(effect.amount), kind: effect.harms ?? "might", trackSteps: 0, inflicts: null };
  const blow = blowAt(bearerOf(tx.state, characterId), harm);
  return effect.ignoresArmor ? { ...blow, armor: 0 } : blow;
}

function withResult(line: Fall, did: Moved, left: Vitals): Fall {
  const moved = Object.fromEntries(STATS.flatMap((stat) => (did[stat] ? [[stat, did[stat]]] : [])));
  return { ...line, moved, track: did.track ? left.track : null };
}

/** A card's lines after a correction has played one of its steps again. */
export function retellFalls(
  fallen: readonly Fall[],
  { step, characterId, did, aimed }: VitalsStep,
  left: Vitals,
): Fall[] {
  const kind = aimed.kind === "blow" ? "harm" : aimed.kind === "heal" || aimed.kind === "rest" ? "heal" : null;
  return fallen.map((line) =>
    line.step === step && line.holder.id === characterId && line.effect.kind === kind
      ? withResult(line, did, left)
      : line,
  );
}
