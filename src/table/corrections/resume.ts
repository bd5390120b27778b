import { conditionsNamed, losesAction } from "../../referee/effects/conditions.ts";
import { takesPart } from "../../referee/rolls/foes.ts";
import { afterBlow } from "../../referee/rolls/harm.ts";
import { effectsOn } from "../ledger/effects.ts";
import { dealWithheld } from "../ledger/harm.ts";
import { deltasOf } from "../ledger/steps.ts";
import type { Card } from "../model/cards.ts";
import { isDead } from "../model/combatants.ts";
import { close, decisionsOf, giveAction } from "../model/decisions.ts";
import { find, holder } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";

/** Brings what the game waits for in line with the corrected numbers. */
export function resume(tx: Transaction, corrected: Card): void {
  for (const decision of Object.values(tx.state.decisions)) {
    if (decision.kind !== "lethal") continue;
    const card = tx.card(decision.entryId, "hit");
    if (!tx.replayed.has(card.characterId) || afterBlow(tx.sheet(card.characterId), card.blow).track === "dead")
      continue;
    close(tx, decision);
    dealWithheld(tx, card, false);
  }
  returnLostActions(tx, corrected.sceneId);
}

/** One who was dead or stunned as this window went by, and now never was, has still to act in it. */
function returnLostActions(tx: Transaction, sceneId: string): void {
  const fight = find(tx.state.fights, sceneId);
  if (!fight) return;
  for (const combatant of Object.values(fight.combatants)) {
    const { id, controllerId, initiative } = combatant;
    if (controllerId === null || !takesPart(combatant)) continue;
    const effects = effectsOn(tx, id);
    const stun = conditionsNamed(holder(tx.opening, id)?.effects ?? [], "stunned").some(
      ({ id }) => !effects.some((held) => held.id === id),
    );
    if (!stun && !isDead(tx.opening, id)) continue;
    if (isDead(tx.state, id) || losesAction(effects)) continue;
    if ((fight.round === 0 && initiative !== "early") || decisionsOf(tx.state, id, "action").length > 0) continue;
    const acted = tx
      .cards()
      .flatMap((card) => (card.voided ? [] : deltasOf(card)))
      .some((delta) => delta.kind === "action-spent" && delta.characterId === id && delta.windowId === fight.windowId);
    if (!acted) giveAction(tx, fight, id, { manual: true });
  }
}
