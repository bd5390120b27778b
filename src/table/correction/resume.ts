import { losesAction } from "../../referee/effects/conditions.ts";
import { afterBlow } from "../../referee/rolls/harm.ts";
import { close, decisionsOf, giveAction } from "../decisions.ts";
import type { Card } from "../entry.ts";
import { dealWithheld } from "../fight/harm.ts";
import { deltasOf } from "../ledger/steps.ts";
import { fightersOf, find } from "../state.ts";
import type { Turn } from "../turn.ts";

/** Brings what the game waits for in line with the corrected numbers. */
export function resume(turn: Turn, corrected: Card): void {
  for (const decision of Object.values(turn.state.decisions)) {
    if (decision.kind !== "lethal") continue;
    const card = turn.card(decision.entryId, "hit");
    if (!turn.replayed.has(card.characterId) || afterBlow(turn.sheet(card.characterId), card.blow).track === "dead")
      continue;
    close(turn, decision);
    dealWithheld(turn, card, false);
  }
  returnLostActions(turn, corrected.sceneId);
}

/** One who was dead or stunned as this window went by, and now never was, has still to act in it. */
function returnLostActions(turn: Turn, sceneId: string): void {
  const fight = find(turn.state.fights, sceneId);
  if (!fight) return;
  for (const { id, sheet, conditions, fighter } of fightersOf(turn.state, sceneId)) {
    const before = find(turn.opening.characters, id);
    const stun = before?.conditions.some(
      ({ kind, id }) => kind === "stunned" && !conditions.some((held) => held.id === id),
    );
    if (!stun && before?.sheet.track !== "dead") continue;
    if (sheet.track === "dead" || fighter.escaped || losesAction(conditions)) continue;
    if ((fight.round === 0 && fighter.initiative !== "early") || decisionsOf(turn.state, id, "action").length > 0)
      continue;
    const acted = turn
      .cards()
      .flatMap((card) => (card.voided ? [] : deltasOf(card)))
      .some((delta) => delta.kind === "action-spent" && delta.characterId === id && delta.windowId === fight.windowId);
    if (!acted) giveAction(turn, fight, id, { manual: true });
  }
}
