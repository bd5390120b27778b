import type { Refusal } from "../../contract/common/refusals.ts";
import { recoveryRefusal } from "../../referee/options/sheets.ts";
import {
  canTradeRecovery,
  dayOf,
  evenSplit,
  type PerStat,
  RECOVERY_DIE,
  RECOVERY_MINUTES,
  recoveryPoints,
  STATS,
} from "../../rules/index.ts";
import { affect, note } from "../ledger/apply.ts";
import type { RecoveryCard } from "../model/cards.ts";
import { fightOf } from "../model/combatants.ts";
import { ask, close, decisionsOf, decisionsOn, ownDecision } from "../model/decisions.ts";
import type { Aimed, Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs } from "../model/lookup.ts";
import { participant } from "../model/participant.ts";
import { get, recoveriesLeft } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { takeAction } from "../rolls/action.ts";

/** damage.recovery */
export const recover: Handler<"recover"> = (tx, actor, body) => {
  const { sceneId, characterId, step, trade } = body;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const left = recoveriesLeft(tx.state, get(tx.state.characters, characterId));
  if (step !== tx.sheet(characterId).recoveries) return { code: "recovery-used" };
  const refusal = recoveryRefusal(participant(tx, characterId, sceneId), step, left);
  if (refusal) return refusal;

  const rest = (spent: readonly Delta[]): string | Refusal => {
    for (const { entryId } of decisionsOf(tx.state, characterId, "recovery"))
      splitEvenly(tx, tx.card(entryId, "recovery"));
    const sheet = tx.sheet(characterId);
    if (trade && !canTradeRecovery(sheet)) return { code: "cannot-trade", field: "trade" };
    const applied = [
      ...spent,
      ...note(tx, characterId, "recoveries", (step + 1) % RECOVERY_MINUTES.length),
      ...note(tx, characterId, "rested", { day: dayOf(tx.state.clock), rolls: RECOVERY_MINUTES.length - left + 1 }),
      ...(trade ? affect(tx, characterId, { kind: "trade" }) : []),
    ];
    const die = trade ? null : tx.world.dice(RECOVERY_DIE);
    const points = die === null ? 0 : recoveryPoints(die, sheet.tier);
    const track = trade ? tx.sheet(characterId).track : null;
    const card = tx.add(place, { kind: "recovery", characterId, step, die, points, split: null, track, applied });

    const missing = STATS.map((stat) => sheet.maxPools[stat] - sheet.pools[stat]).filter((gap) => gap > 0);
    const choice = missing.length > 1 && points > 0 && points < missing.reduce((sum, gap) => sum + gap, 0);
    if (choice) ask(tx, "recovery", card.id, [characterId], { fight: fightOf(tx.state, characterId) });
    else splitEvenly(tx, card);
    return card.id;
  };
  return takeAction(tx, body, rest, "feeble");
};

export const spendRecovery: Handler<"spend-recovery"> = (tx, actor, { decisionId, split }) => {
  const decision = ownDecision(tx, actor, decisionId, "recovery");
  if (refused(decision)) return decision;
  const card = tx.card(decision.entryId, "recovery");
  const { pools, maxPools } = tx.sheet(card.characterId);
  const over = STATS.find((stat) => pools[stat] + split[stat] > maxPools[stat]);
  if (over) return { code: "too-big", field: `split.${over}`, params: { limit: maxPools[over] - pools[over] } };
  if (split.might + split.speed + split.intellect > card.points)
    return { code: "too-many", field: "split", params: { limit: card.points } };
  return spend(tx, card, split, { kind: "heal", split });
};

export function splitEvenly(tx: Transaction, card: RecoveryCard): void {
  const { pools, maxPools } = tx.sheet(card.characterId);
  spend(tx, card, evenSplit(pools, maxPools, card.points), { kind: "rest", points: card.points });
}

function spend(tx: Transaction, card: RecoveryCard, split: PerStat, aimed: Aimed): string {
  close(tx, ...decisionsOn(tx.state, card.id));
  const sheet = tx.sheet(card.characterId);
  const applied = [...card.applied, ...affect(tx, card.characterId, aimed)];
  const rested = tx.sheet(card.characterId);
  return tx.write({ ...card, split, track: rested.track === sheet.track ? card.track : rested.track, applied }).id;
}
