import { takesBySurprise } from "../../referee/fights/combatants.ts";
import { askDefence } from "../ledger/aim.ts";
import { blowOn, hit } from "../ledger/harm.ts";
import type { HitCard, Place, Strike, StrikeCard } from "../model/cards.ts";
import { close, decisionsOn } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";
import { bringBack, replayCards } from "../rolls/revise.ts";

// An attack on a PC, from its declaration until something answers it.

/** defence.roll, defence.surprise */
export function declare(tx: Transaction, place: Place, { ticked: _earlier, ...strike }: Strike): StrikeCard {
  const stamp = tx.as(null, () => tx.stamp(place));
  const card = tx.write<StrikeCard>({
    ...strike,
    ...stamp,
    kind: "strike",
    voided: false,
    drawers: [],
    drawnFromId: null,
    contested: false,
    status: "open",
  });
  if (strike.surprise === "hits") land(tx, card, { characterId: card.characterId, cause: "surprise" });
  else askDefence(tx, card);
  return card;
}

export function markAnswered(tx: Transaction, strike: StrikeCard): void {
  close(tx, ...decisionsOn(tx.state, strike.id, "defence"));
  tx.write({ ...strike, status: "answered" });
}

interface Landing extends Pick<HitCard, "characterId" | "cause">, Partial<Pick<HitCard, "savedId">> {
  readonly extra?: number;
  readonly applied?: readonly Delta[];
}

/** The attack hits with no roll. Answers with the id of the hit's card. */
export function land(tx: Transaction, strike: StrikeCard, { extra, ...landing }: Landing): string {
  markAnswered(tx, strike);
  const blow = blowOn(tx, landing.characterId, strike.harm, extra, strike.ticked);
  const card = hit(tx, strike, {
    ...landing,
    attacker: strike.attacker,
    label: strike.terms.title,
    blow,
    sourceId: strike.id,
  });
  followUp(tx, strike, card, true);
  replayCards(tx);
  return card.id;
}

/**
 * defence.double: what comes of the roll or the hit that `met` an attack. Answers with the ids of its cards. A second
 * defence that has been `made`, or that a correction dropped and this hit brings back, is not asked for again.
 */
export function followUp(
  tx: Transaction,
  strike: StrikeCard,
  met: Pick<HitCard, "id" | "characterId">,
  wasHit: boolean,
  made = false,
): string[] {
  const { next } = strike;
  const { characterId } = met;
  const replaced = strike.replaces ? tx.entry(strike.replaces) : undefined;
  const causes = replaced?.kind === "task" && replaced.characterId === characterId ? [replaced.id, met.id] : [met.id];
  const back = wasHit ? causes.flatMap((id) => bringBack(tx, id, met.id)) : [];
  const backIds = back.map(({ id }) => id);
  // During a correction, nobody is known to be dead until the replay. An attack on the dead is withdrawn afterwards.
  const dead = !tx.past && tx.sheet(characterId).track === "dead";
  if (!next || (next.onlyOnHit && !wasHit) || dead || made || back.some(({ kind }) => kind === "strike"))
    return backIds;
  const terms = { ...strike.terms, stat: next.stat };
  // Whoever stepped in front of the first blow has seen the second coming.
  const unaware = characterId === strike.characterId && takesBySurprise(strike) && strike.surprise !== "hits";
  const surprise = unaware ? strike.surprise : null;
  return [
    ...backIds,
    declare(tx, strike, {
      ...strike,
      characterId,
      terms,
      modifiers: next.modifiers,
      harm: next.harm,
      minimum: 0,
      next: null,
      follows: true,
      sourceId: met.id,
      replaces: null,
      surprise,
      applied: [],
    }).id,
  ];
}
