import type { Harm } from "../../contract/creatures/attack.ts";
import type { Wound } from "../../contract/fights/cards.ts";
import { afterBlow, type Blow, blowAt, dealtBy } from "../../referee/rolls/harm.ts";
import { bearerOf } from "../model/bearer.ts";
import type { HitCard, Place } from "../model/cards.ts";
import { ask } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";
import { affect } from "./apply.ts";
import { afflict } from "./effects.ts";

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

/** damage.pools, damage.track. With `spare`, it leaves debilitated one whom it would kill. */
export function wound(
  tx: Transaction,
  place: Place,
  characterId: string,
  blow: Blow,
  spare = false,
): { wound: Wound; applied: Delta[] } {
  const before = tx.sheet(characterId).track;
  const { inflicts, kind, trackSteps } = blow.harm;
  const applied = [
    ...affect(tx, characterId, { kind: "blow", points: dealtBy(blow), against: kind, steps: trackSteps, spare }),
    ...(inflicts ? afflict(tx, place, characterId, inflicts) : []),
  ];
  const { track } = tx.sheet(characterId);
  return { wound: woundOf(blow, track === before ? null : track), applied };
}

/** Lands a blow that waited for the GM. */
export function dealWithheld(tx: Transaction, card: HitCard, spare: boolean): HitCard {
  const dealt = wound(tx, card, card.characterId, card.blow, spare);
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
  const { characterId, blow } = details;
  const card = { ...tx.stamp(place), ...details, kind: "hit", voided: false, savedId } as const;
  if (withhold || isWithheld(tx, characterId, blow)) {
    ask(tx, "lethal", card.id, []);
    return tx.write({ ...card, status: "withheld", wound: woundOf(blow, null), applied });
  }
  const dealt = wound(tx, place, characterId, blow);
  return tx.write({ ...card, status: "dealt", wound: dealt.wound, applied: [...applied, ...dealt.applied] });
}

function woundOf(blow: Blow, track: Wound["track"]): Wound {
  const { damage, kind, inflicts } = blow.harm;
  return { damage, extra: blow.extra, armor: blow.armor, dealt: dealtBy(blow), kind, inflicts, track };
}
