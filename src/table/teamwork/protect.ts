import { distanceTo } from "../../contract/plan/foes.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Commitment } from "../../contract/task.ts";
import { canAct, EXTRA_DAMAGE } from "../../rules/index.ts";
import { decisionsOf, visibleDecision } from "../decisions.ts";
import { manoeuvreCard, spendAction } from "../fight/action.ts";
import type { StrikeCard } from "../fight/cards.ts";
import { countAction } from "../fight/conditions.ts";
import { land, retarget } from "../fight/strike.ts";
import { conditionsOf, endConditions, note } from "../ledger/apply.ts";
import { placeAs } from "../lookup.ts";
import { fightIn, find, get } from "../state.ts";
import { attempt } from "../task/attempt.ts";
import type { Task } from "../task/card.ts";
import { carryOut } from "../task/carry-out.ts";
import { commitFor } from "../task/commit.ts";
import { afterKeeping } from "../task/settle.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

// Two ways to take an attack off an ally, both open until the ally's die is rolled.

export const drawAttack: Handler<"draw-attack"> = (turn, actor, body) => {
  const strike = strikeFor(turn, actor, body);
  return refused(strike) ? strike : draw(turn, strike, body.characterId, body.commitment);
};

export const interposeFor: Handler<"interpose"> = (turn, actor, body) => {
  const strike = strikeFor(turn, actor, body);
  return refused(strike)
    ? strike
    : afterKeeping(turn, body.characterId, () => interpose(turn, turn.card(strike.id, "strike"), body.characterId));
};

/** team.draw. With no commitment, a standing order does it. It refuses before it changes anything. */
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
  const allyId = strike.drawnFromId ?? strike.characterId;
  const tried = { ...strike, drawers: [...strike.drawers, characterId] };

  if (strike.determined && strike.drawnFromId === null) {
    const task: Task = {
      place: strike,
      characterId,
      roll: { kind: "draw", entryId: strike.id, npcId: strike.attacker.id },
    };
    const prepared = commitment ? null : commitFor(turn, task);
    if (refused(prepared)) return prepared;
    turn.write(tried);
    if (prepared) return carryOut(turn, prepared).id;
    if (commitment) return attempt(turn, task, { commitment }, { takesAction: false });
  }
  const cancelled = strike.drawnFromId !== null;
  retarget(turn, tried, characterId);
  const ally = { id: allyId, name: turn.sheet(allyId).name };
  const card = manoeuvreCard(
    turn,
    strike,
    characterId,
    { kind: "draw", attacker: strike.attacker, ally, cancelled },
    [],
  );
  return turn.write({ ...card, strikeId: strike.id }).id;
}

/** team.interpose. It refuses before it changes anything. */
export function interpose(turn: Turn, strike: StrikeCard, characterId: string): string | Refusal {
  const unable = protectRefusal(turn, strike, characterId);
  if (unable) return unable;
  const { fighter } = get(turn.state.characters, characterId);
  const fight = fightIn(turn.state, characterId, strike.sceneId);
  const [action] = fight ? decisionsOf(turn.state, characterId, "action") : [];
  if (fight && fighter?.interposedIn === fight.windowId) return { code: "already-interposed" };
  if (fight && !action) return { code: "no-action-left" };

  // With no map, "nearby" is as far from the attacker as the ally is.
  const foe = find(turn.state.npcs, strike.attacker.id)?.foe;
  const apart = foe ? distanceTo(foe, characterId) !== distanceTo(foe, strike.characterId) : false;
  if (apart && !conditionsOf(turn, characterId).some(({ kind }) => kind === "unbound")) {
    return { code: "out-of-reach", params: { name: turn.sheet(strike.characterId).name } };
  }
  const applied = [
    ...(action ? [...spendAction(turn, action), ...countAction(turn, characterId)] : []),
    ...endConditions(turn, characterId, ({ kind }) => apart && kind === "unbound"),
    ...(fight && fighter ? note(turn, characterId, "fighter", { ...fighter, interposedIn: fight.windowId }) : []),
  ];
  return land(turn, strike, {
    characterId,
    cause: "interposed",
    savedId: strike.characterId,
    extra: EXTRA_DAMAGE.interposing,
    applied,
  });
}

function protectRefusal(turn: Turn, strike: StrikeCard, characterId: string): Refusal | null {
  const { track, name } = turn.sheet(characterId);
  if (!canAct(track)) return { code: "cannot-act", params: { name } };
  const inFight = (id: string): boolean => fightIn(turn.state, id, strike.sceneId) !== undefined;
  // The second defence of a double attack is against what the first has already done.
  const possible = strike.characterId !== characterId && !strike.area && !strike.follows && strike.opposed === null;
  return possible && inFight(characterId) === inFight(strike.characterId) ? null : { code: "cannot-protect" };
}

function strikeFor(
  turn: Turn,
  actor: Viewer,
  { decisionId, characterId }: { decisionId: string; characterId: string },
): StrikeCard | Refusal {
  const decision = visibleDecision(turn, actor, decisionId, "defence");
  if (refused(decision)) return decision;
  const strike = turn.card(decision.entryId, "strike");
  const place = placeAs(turn, actor, { sceneId: strike.sceneId, audience: "everyone" }, characterId);
  return refused(place) ? place : strike;
}
