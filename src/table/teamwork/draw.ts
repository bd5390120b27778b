import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import { manoeuvreCard } from "../fight/action.ts";
import type { StrikeCard } from "../fight/cards.ts";
import { retarget } from "../fight/strike.ts";
import { attempt } from "../task/attempt.ts";
import type { Task } from "../task/card.ts";
import { carryOut } from "../task/carry-out.ts";
import { commitFor } from "../task/commit.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { protectRefusal, strikeFor } from "./protect.ts";

export const drawAttack: Handler<"draw-attack"> = (turn, actor, body) => {
  const strike = strikeFor(turn, actor, body);
  return refused(strike) ? strike : draw(turn, strike, body.characterId, body.commitment);
};

/** team.draw. With no commitment, a standing order does it, and a refusal then comes before any change. */
export function draw(
  turn: Turn,
  strike: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const unable = protectRefusal(turn, strike, characterId);
  if (unable) return unable;
  if (strike.contested || strike.drawers.includes(characterId) || strike.drawnFromId === characterId)
    return { code: "cannot-protect" };
  const tried = { ...strike, drawers: [...strike.drawers, characterId] };
  const cancelled = strike.drawnFromId !== null;
  if (strike.determined && !cancelled) return rollToDraw(turn, tried, characterId, commitment);

  const allyId = strike.drawnFromId ?? strike.characterId;
  const ally = { id: allyId, name: turn.sheet(allyId).name };
  const drawn = { kind: "draw", attacker: strike.attacker, ally, cancelled } as const;
  return manoeuvreCard(turn, strike, characterId, drawn, retarget(turn, tried, characterId)).id;
}

function rollToDraw(
  turn: Turn,
  tried: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const task: Task = { place: tried, characterId, roll: { kind: "draw", entryId: tried.id, npcId: tried.attacker.id } };
  if (commitment) {
    turn.write(tried);
    return attempt(turn, task, { commitment }, { takesAction: false });
  }
  const prepared = commitFor(turn, task);
  if (refused(prepared)) return prepared;
  turn.write(tried);
  return carryOut(turn, prepared).id;
}
