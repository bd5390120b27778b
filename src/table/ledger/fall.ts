import { healthFrom, timedOf, type Worked } from "../../referee/effects/falling.ts";
import { isMomentary, partsOf } from "../../referee/effects/running.ts";
import type { Timed } from "../../referee/effects/shorthand.ts";
import { needsRoll } from "../../referee/effects/use.ts";
import { blowFrom, dealtBy } from "../../referee/rolls/harm.ts";
import { type Effect, type PlainEffect, STATS, type Vitals } from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { Fall, Place } from "../model/cards.ts";
import { fightIn, isPlayed } from "../model/combatants.ts";
import { giveAction } from "../model/decisions.ts";
import type { Delta, Moved, VitalsStep } from "../model/deltas.ts";
import { holder, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { affect, shiftHealth } from "./apply.ts";
import { endEffects, impose } from "./effects.ts";
import { askGm } from "./questions.ts";
import { isStep } from "./steps.ts";

// Effects fall on their holders here, whatever set them off: a use, a hit, a round or the GM.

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
    const applied = shiftHealth(tx, id, healthFrom(effect, npc), sceneId);
    const felled = npc.health > 0 && find(tx.state.npcs, id)?.health === 0;
    return { applied, fallen: [{ ...line, felled, step: applied.find(isStep)?.step ?? null }] };
  }

  const blow = effect.kind === "harm" ? blowFrom(bearerOf(tx.state, id), effect) : null;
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
