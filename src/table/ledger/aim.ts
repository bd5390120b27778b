import type { StrikeCard } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Aim, Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

/** team.draw: the attack turns on the drawer; if it had been drawn already, the two cancel out and it turns back. */
export function retarget(tx: Transaction, strike: StrikeCard, drawerId: string): Delta[] {
  const { characterId, drawnFromId, contested } = strike;
  const to: Aim =
    drawnFromId === null
      ? { characterId: drawerId, drawnFromId: characterId, contested: false }
      : { characterId: drawnFromId, drawnFromId: null, contested: true };
  aim(tx, strike, to);
  return tx.did({ kind: "retargeted", strikeId: strike.id, from: { characterId, drawnFromId, contested }, to });
}

/** Undoes that, if the attack is still unanswered and has not turned again. */
export function turnBack(tx: Transaction, strikeId: string, from: Aim, to: Aim): void {
  if (decisionsOn(tx.state, strikeId, "defence").length === 0) return;
  const strike = tx.card(strikeId, "strike");
  if (strike.characterId === from.characterId && strike.contested === from.contested) aim(tx, strike, to);
}

function aim(tx: Transaction, strike: StrikeCard, to: Aim): void {
  close(tx, ...decisionsOn(tx.state, strike.id, "defence"));
  askDefence(tx, tx.write({ ...strike, ...to }));
}

export function askDefence(tx: Transaction, { id, characterId, sceneId }: StrikeCard): void {
  ask(tx, "defence", id, [characterId], { fight: fightIn(tx.state, characterId, sceneId) });
}
