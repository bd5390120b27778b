import type { Wound } from "../../contract/fights/cards.ts";
import type { Harm } from "../../contract/fights/fight.ts";
import { afterBlow, type Blow, dealtBy } from "../../referee/rolls/harm.ts";
import { ask } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { affect } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import type { Turn } from "../turn.ts";
import type { HitCard } from "./cards.ts";
import { afflict } from "./conditions.ts";

export const NO_HARM: Harm = { damage: 0, kind: "might", trackSteps: 0, inflicts: null };

/** No timer kills a character, nor does an order: such a blow waits for the GM. */
export function isWithheld(turn: Turn, characterId: string, blow: Blow): boolean {
  const sheet = turn.sheet(characterId);
  return turn.unchosen && sheet.track !== "dead" && afterBlow(sheet, blow).track === "dead";
}

/** damage.pools, damage.track. With `spare`, it leaves debilitated one whom it would kill. */
export function wound(
  turn: Turn,
  place: Place,
  characterId: string,
  blow: Blow,
  spare = false,
): { wound: Wound; applied: Delta[] } {
  const before = turn.sheet(characterId).track;
  const { inflicts, kind, trackSteps } = blow.harm;
  const applied = [
    ...affect(turn, characterId, { kind: "blow", points: dealtBy(blow), against: kind, steps: trackSteps, spare }),
    ...(inflicts ? afflict(turn, place, characterId, inflicts) : []),
  ];
  const { track } = turn.sheet(characterId);
  return { wound: woundOf(blow, track === before ? null : track), applied };
}

/** Lands a blow that waited for the GM. */
export function dealWithheld(turn: Turn, card: HitCard, spare: boolean): HitCard {
  const dealt = wound(turn, card, card.characterId, card.blow, spare);
  const applied = [...card.applied, ...dealt.applied];
  return turn.write({ ...card, status: spare ? "spared" : "dealt", wound: dealt.wound, applied });
}

type Hit = Pick<HitCard, "characterId" | "attacker" | "cause" | "label" | "blow"> &
  Partial<Pick<HitCard, "savedId" | "applied" | "sourceId">>;

/** Harm that has a card of its own, since no defence roll carries it. */
export function hit(turn: Turn, place: Place, { savedId = null, applied = [], ...details }: Hit): HitCard {
  const { characterId, blow } = details;
  const card = { ...turn.stamp(place), ...details, kind: "hit", voided: false, savedId } as const;
  if (isWithheld(turn, characterId, blow)) {
    ask(turn, "lethal", card.id, []);
    return turn.write({ ...card, status: "withheld", wound: woundOf(blow, null), applied });
  }
  const dealt = wound(turn, place, characterId, blow);
  return turn.write({ ...card, status: "dealt", wound: dealt.wound, applied: [...applied, ...dealt.applied] });
}

function woundOf(blow: Blow, track: Wound["track"]): Wound {
  const { damage, kind, inflicts } = blow.harm;
  return { damage, extra: blow.extra, armor: blow.armor, dealt: dealtBy(blow), kind, inflicts, track };
}
