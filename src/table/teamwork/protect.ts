import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import { conditionOf } from "../../referee/effects/conditions.ts";
import { actionOf } from "../../referee/options/action.ts";
import { drawRefusal, interposeRefusal, isNearby, type Threat } from "../../referee/options/protection.ts";
import { EXTRA_DAMAGE } from "../../rules/index.ts";
import { land } from "../fights/strike.ts";
import { retarget } from "../ledger/aim.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { countAction, endEffects } from "../ledger/effects.ts";
import type { StrikeCard } from "../model/cards.ts";
import { combatantOf, fightIn, participant } from "../model/combatants.ts";
import { visibleDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs } from "../model/lookup.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { afterKeeping, attempt, manoeuvreCard, spendAction } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commitFor } from "../rolls/commit.ts";

function threatOf(tx: Transaction, strike: StrikeCard): Threat {
  const foe = combatantOf(tx.state, strike.attacker.id);
  return { strike, ally: participant(tx, strike.characterId, strike.sceneId), foe };
}

function strikeFor(
  tx: Transaction,
  actor: Viewer,
  { decisionId, characterId }: { decisionId: string; characterId: string },
): StrikeCard | Refusal {
  const decision = visibleDecision(tx, actor, decisionId, "defence");
  if (refused(decision)) return decision;
  const strike = tx.card(decision.entryId, "strike");
  const place = placeAs(tx, actor, { sceneId: strike.sceneId, audience: "everyone" }, characterId);
  return refused(place) ? place : strike;
}

export const drawAttack: Handler<"draw-attack"> = (tx, actor, body) => {
  const strike = strikeFor(tx, actor, body);
  return refused(strike) ? strike : draw(tx, strike, body.characterId, body.commitment);
};

/** team.draw. With no commitment, a standing order does it, and a refusal then comes before any change. */
export function draw(
  tx: Transaction,
  strike: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const unable = drawRefusal(participant(tx, characterId, strike.sceneId), threatOf(tx, strike));
  if (unable) return unable;
  const tried = { ...strike, drawers: [...strike.drawers, characterId] };
  const cancelled = strike.drawnFromId !== null;
  if (strike.determined && !cancelled) return rollToDraw(tx, tried, characterId, commitment);

  const allyId = strike.drawnFromId ?? strike.characterId;
  const ally = { id: allyId, name: tx.sheet(allyId).name };
  const drawn = { kind: "draw", attacker: strike.attacker, ally, cancelled } as const;
  return manoeuvreCard(tx, strike, characterId, drawn, retarget(tx, tried, characterId)).id;
}

function rollToDraw(
  tx: Transaction,
  tried: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const task: Task = { place: tried, characterId, roll: { kind: "draw", entryId: tried.id, npcId: tried.attacker.id } };
  if (commitment) {
    tx.write(tried);
    return attempt(tx, task, { commitment }, { takesAction: false });
  }
  const prepared = commitFor(tx, task);
  if (refused(prepared)) return prepared;
  tx.write(tried);
  return carryOut(tx, prepared).id;
}

export const interposeFor: Handler<"interpose"> = (tx, actor, body) => {
  const strike = strikeFor(tx, actor, body);
  return refused(strike)
    ? strike
    : afterKeeping(tx, body.characterId, () => interpose(tx, tx.card(strike.id, "strike"), body.characterId));
};

/** team.interpose. It refuses before it changes anything. */
export function interpose(tx: Transaction, strike: StrikeCard, characterId: string): string | Refusal {
  const who = participant(tx, characterId, strike.sceneId);
  const threat = threatOf(tx, strike);
  const unable = interposeRefusal(who, threat);
  if (unable) return unable;
  const fight = fightIn(tx.state, characterId, strike.sceneId);
  const action = actionOf(who);
  const applied = [
    ...(action ? [...spendAction(tx, action), ...countAction(tx, characterId, strike.sceneId)] : []),
    ...endEffects(tx, characterId, (held) => conditionOf(held) === "unbound" && !isNearby(who, threat)),
    ...(fight ? changeCombatant(tx, characterId, { interposedIn: fight.windowId }) : []),
  ];
  return land(tx, strike, {
    characterId,
    cause: "interposed",
    savedId: strike.characterId,
    extra: EXTRA_DAMAGE.interposing,
    applied,
  });
}
