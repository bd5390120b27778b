import type { Refusal } from "../../contract/common/refusals.ts";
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
import { ask, close, decisionsOf, decisionsOn, ownDecision } from "../decisions.ts";
import { takeAction } from "../fight/action.ts";
import type { RecoveryCard } from "../fight/cards.ts";
import { affect, note } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import type { Aimed } from "../ledger/steps.ts";
import { placeAs } from "../lookup.ts";
import { fightOf, get, recoveriesLeft } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";

/** damage.recovery */
export const recover: Handler<"recover"> = (turn, actor, body) => {
  const { sceneId, characterId, step, trade } = body;
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const left = recoveriesLeft(turn.state, get(turn.state.characters, characterId));
  const fight = fightOf(turn.state, characterId);
  if (fight && fight.id !== sceneId)
    return { code: "already-fighting", params: { name: turn.sheet(characterId).name } };
  if (step !== turn.sheet(characterId).recoveries) return { code: "recovery-used" };
  if (left === 0) return { code: "recovery-limit" };
  if (fight && step > 0) return { code: "no-time-to-rest" };

  const rest = (spent: readonly Delta[]): string | Refusal => {
    for (const { entryId } of decisionsOf(turn.state, characterId, "recovery"))
      splitEvenly(turn, turn.card(entryId, "recovery"));
    const sheet = turn.sheet(characterId);
    if (trade && !canTradeRecovery(sheet)) return { code: "cannot-trade", field: "trade" };
    const applied = [
      ...spent,
      ...note(turn, characterId, "recoveries", (step + 1) % RECOVERY_MINUTES.length),
      ...note(turn, characterId, "rested", { day: dayOf(turn.state.clock), rolls: RECOVERY_MINUTES.length - left + 1 }),
      ...(trade ? affect(turn, characterId, { kind: "trade" }) : []),
    ];
    const die = trade ? null : turn.world.dice(RECOVERY_DIE);
    const points = die === null ? 0 : recoveryPoints(die, sheet.tier);
    const track = trade ? turn.sheet(characterId).track : null;
    const card = turn.write<RecoveryCard>({
      ...turn.stamp(place),
      kind: "recovery",
      voided: false,
      characterId,
      step,
      die,
      points,
      split: null,
      track,
      applied,
    });

    const missing = STATS.map((stat) => sheet.maxPools[stat] - sheet.pools[stat]).filter((gap) => gap > 0);
    const choice = missing.length > 1 && points > 0 && points < missing.reduce((sum, gap) => sum + gap, 0);
    if (choice) ask(turn, "recovery", card.id, [characterId], { fight });
    else splitEvenly(turn, card);
    return card.id;
  };
  return takeAction(turn, body, rest, "feeble");
};

export const spendRecovery: Handler<"spend-recovery"> = (turn, actor, { decisionId, split }) => {
  const decision = ownDecision(turn, actor, decisionId, "recovery");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "recovery");
  const { pools, maxPools } = turn.sheet(card.characterId);
  const over = STATS.find((stat) => pools[stat] + split[stat] > maxPools[stat]);
  if (over) return { code: "too-big", field: `split.${over}`, params: { limit: maxPools[over] - pools[over] } };
  if (split.might + split.speed + split.intellect > card.points)
    return { code: "too-many", field: "split", params: { limit: card.points } };
  return spend(turn, card, split, { kind: "heal", split });
};

export function splitEvenly(turn: Turn, card: RecoveryCard): void {
  const { pools, maxPools } = turn.sheet(card.characterId);
  spend(turn, card, evenSplit(pools, maxPools, card.points), { kind: "rest", points: card.points });
}

function spend(turn: Turn, card: RecoveryCard, split: PerStat, aimed: Aimed): string {
  close(turn, ...decisionsOn(turn.state, card.id));
  const sheet = turn.sheet(card.characterId);
  const applied = [...card.applied, ...affect(turn, card.characterId, aimed)];
  const rested = turn.sheet(card.characterId);
  return turn.write({ ...card, split, track: rested.track === sheet.track ? card.track : rested.track, applied }).id;
}
