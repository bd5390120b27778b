import { LIMITS } from "../../contract/common/limits.ts";
import type { Harm } from "../../contract/creatures/attack.ts";
import type { Wound } from "../../contract/fights/cards.ts";
import { workOut } from "../../referee/effects/falling.ts";
import { afterBlow, type Blow, blowAt, dealtBy } from "../../referee/rolls/harm.ts";
import type { Effect, Vitals } from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { HitCard, Place } from "../model/cards.ts";
import { isDead } from "../model/combatants.ts";
import { ask } from "../model/decisions.ts";
import type { Delta, Leavings, VitalsStep } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";
import { affect } from "./apply.ts";
import { afflict } from "./effects.ts";
import { fall } from "./fall.ts";

export const NO_HARM: Harm = { damage: 0, kind: "might", trackSteps: 0, inflicts: null };

/** Harm with the Armor that a character has against it now. */
export function blowOn(
  tx: Transaction,
  characterId: string,
  harm: Harm,
  extra = 0,
  ticked: readonly string[] = [],
): Blow {
  return blowAt(bearerOf(tx.state, characterId), harm, extra, ticked);
}

/** No timer kills a character, nor does an order: such a blow waits for the GM. */
export function isWithheld(tx: Transaction, characterId: string, blow: Blow): boolean {
  const sheet = tx.sheet(characterId);
  return tx.unchosen && sheet.track !== "dead" && afterBlow(sheet, blow).track === "dead";
}

/** Who dealt a blow, and with what. */
type Dealer = Pick<HitCard, "attacker" | "label">;

/** Draws the dice of what comes with a hit. Keep the result on its card, so that a correction draws none again. */
export function workedHarm(tx: Transaction, harm: Harm, attacker: Dealer["attacker"]): Harm {
  if (!harm.effects) return harm;
  const level = (attacker && find(tx.state.npcs, attacker.id)?.level) ?? 0;
  return { ...harm, effects: harm.effects.map((effect) => workOut(tx.world.dice, effect, { level, tier: 0 }).effect) };
}

/** effect.apply: a group is one source, so eight bites leave one poison. */
export function leaveEffects(
  tx: Transaction,
  place: Place,
  characterId: string,
  harm: Harm,
  { attacker, label }: Dealer,
  spare: boolean,
): Delta[] {
  if (!harm.effects) return [];
  const attackerId = attacker && (find(tx.state.npcs, attacker.id)?.group ?? attacker).id;
  const name = (label || (attacker?.name ?? "")).slice(0, LIMITS.name);
  const leavings = { effects: harm.effects, origin: { name, spare, ...(attackerId && { attackerId }) } };
  const dead = !tx.past && isDead(tx.state, characterId);
  const victims = dead ? [] : [characterId];
  const applied = leave(tx, place, leavings, ({ on }) => (on === "holder" && attacker ? [attacker.id] : victims));
  return dead ? [...applied, { kind: "left-on-dead", characterId, ...leavings }] : applied;
}

export function leave(
  tx: Transaction,
  place: Place,
  { effects, origin }: Leavings,
  holdersOf: (effect: Effect) => readonly string[],
): Delta[] {
  const worked = effects.map((effect) => ({ effect, dice: [] }));
  return fall(tx, place, { ...origin, characterId: null }, worked, holdersOf).applied;
}

/** damage.pools, damage.track. With `spare`, it leaves debilitated one whom it would kill. */
export function wound(
  tx: Transaction,
  place: Place,
  characterId: string,
  blow: Blow,
  dealer: Dealer,
  spare = false,
): { wound: Wound; applied: Delta[] } {
  const before = tx.sheet(characterId).track;
  const { inflicts, kind, trackSteps } = blow.harm;
  const applied = [
    ...affect(tx, characterId, { kind: "blow", points: dealtBy(blow), against: kind, steps: trackSteps, spare }),
    ...(inflicts ? afflict(tx, place, characterId, inflicts) : []),
    ...leaveEffects(tx, place, characterId, blow.harm, dealer, spare),
  ];
  const { track } = tx.sheet(characterId);
  return { wound: woundOf(blow, track === before ? null : track), applied };
}

/** Lands a blow that waited for the GM. */
export function dealWithheld(tx: Transaction, card: HitCard, spare: boolean): HitCard {
  const dealt = wound(tx, card, card.characterId, card.blow, card, spare);
  const applied = [...card.applied, ...dealt.applied];
  return tx.write({ ...card, status: spare ? "spared" : "dealt", wound: dealt.wound, applied });
}

type Hit = Pick<HitCard, "characterId" | "attacker" | "cause" | "label" | "blow"> &
  Partial<Pick<HitCard, "savedId" | "applied" | "sourceId" | "effectId">>;

/** Harm that has a card of its own, since no defence roll carries it. With `withhold` it waits for the GM in any case. */
export function hit(
  tx: Transaction,
  place: Place,
  { savedId = null, applied = [], ...details }: Hit,
  withhold = false,
): HitCard {
  const { characterId, attacker } = details;
  const blow = { ...details.blow, harm: workedHarm(tx, details.blow.harm, attacker) };
  const card = { ...tx.stamp(place), ...details, blow, kind: "hit", voided: false, savedId } as const;
  if (withhold || isWithheld(tx, characterId, blow)) {
    ask(tx, "lethal", card.id, []);
    return tx.write({ ...card, status: "withheld", wound: woundOf(blow, null), applied });
  }
  const dealt = wound(tx, place, characterId, blow, details);
  return tx.write({ ...card, status: "dealt", wound: dealt.wound, applied: [...applied, ...dealt.applied] });
}

/** A wound after a correction has played one of its steps again: the blow, which is first, or what came with it. */
export function retellWound(told: Wound, deltas: readonly Delta[], step: VitalsStep, left: Vitals): Wound {
  if (step.did.track) return { ...told, track: left.track };
  return step === deltas.find(({ kind }) => kind === "vitals") ? { ...told, track: null } : told;
}

function woundOf(blow: Blow, track: Wound["track"]): Wound {
  const { damage, kind, inflicts, effects } = blow.harm;
  return {
    damage,
    extra: blow.extra,
    armor: blow.armor,
    dealt: dealtBy(blow),
    kind,
    inflicts,
    ...(effects && { effects }),
    track,
  };
}
