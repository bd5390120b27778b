import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import { close, ownDecision, ownerOf } from "../decisions.ts";
import { checkLiving, placeAs } from "../lookup.ts";
import { type Decision, find, get } from "../state.ts";
import { attempt } from "../task/attempt.ts";
import type { Task } from "../task/card.ts";
import { afterKeeping } from "../task/keeping.ts";
import { roll } from "../task/roll.ts";
import { settle } from "../task/settle.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { perform } from "./deeds.ts";
import { answer, land } from "./strike.ts";

// The rolls of a fight, as its players ask for them.

/** fight.attack */
export const attack: Handler<"attack"> = (turn, actor, body) => {
  const { sceneId, characterId } = body;
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const rivals = body.attack.targetIds.filter((id) => find(turn.state.characters, id)?.status === "approved");
  const absent = checkLiving(turn, actor, rivals, "attack.targetIds", sceneId);
  return (
    absent ??
    attempt(turn, { place, characterId, roll: { kind: "attack", attack: body.attack } }, body, { takesAction: true })
  );
};

/** fight.chase */
export const chase: Handler<"chase"> = (turn, actor, body) => {
  const { sceneId, characterId, npcId, goal } = body;
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  return attempt(turn, { place, characterId, roll: { kind: "chase", npcId, goal } }, body, { takesAction: true });
};

/** roll.damage, under its house rule. */
export const answerAttackEffect: Handler<"answer-attack-effect"> = (turn, actor, { decisionId, effect }) => {
  const decision = ownDecision(turn, actor, decisionId, "attack-effect");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "task");
  return settle(
    turn,
    roll(turn, { ...card, input: { ...card.input, attack: { ...card.input.attack, takeEffect: effect } } }),
  ).id;
};

export const rollInitiative: Handler<"roll-initiative"> = (turn, actor, { decisionId, commitment }) => {
  const decision = ownDecision(turn, actor, decisionId, "initiative");
  return refused(decision) ? decision : respond(turn, decision, commitment);
};

/** defence.roll, defence.forgo */
export const defend: Handler<"defend"> = (turn, actor, { decisionId, commitment }) => {
  const decision = ownDecision(turn, actor, decisionId, "defence");
  if (refused(decision)) return decision;
  if (commitment) return respond(turn, decision, commitment);
  const characterId = ownerOf(decision);
  return afterKeeping(turn, characterId, () =>
    land(turn, turn.card(decision.entryId, "strike"), { characterId, cause: "forgone" }),
  );
};

/** fight.intercept */
export const intercept: Handler<"intercept"> = (turn, actor, { decisionId, commitment }) => {
  const decision = ownDecision(turn, actor, decisionId, "intercept");
  if (refused(decision)) return decision;
  if (commitment) return respond(turn, decision, commitment);
  letBy(turn, decision);
  return null;
};

export function letBy(turn: Turn, decision: Decision): void {
  close(turn, decision);
  const { sceneId, intents } = turn.card(decision.entryId, "deed");
  for (const intent of intents) perform(turn, sceneId, intent);
}

/** The roll that an initiative, defence or intercept decision asks for. */
export function taskOf(turn: Turn, decision: Decision): Task {
  const card = turn.entry(decision.entryId) ?? get(turn.state.open, decision.entryId);
  const blocked =
    card.kind === "deed" && card.deed.kind === "blocked"
      ? { npcId: card.npcs[0]?.id ?? "", modifiers: card.deed.modifiers }
      : null;
  const asked: Roll =
    card.kind === "strike"
      ? { kind: "defence", strike: card }
      : blocked
        ? { kind: "intercept", entryId: card.id, ...blocked }
        : { kind: "initiative" };
  return { place: { sceneId: card.sceneId, audience: card.audience }, characterId: ownerOf(decision), roll: asked };
}

/** Closes such a decision, as its roll is about to be made. */
export function takeUp(turn: Turn, decision: Decision): void {
  if (decision.kind === "defence") answer(turn, turn.card(decision.entryId, "strike"));
  else close(turn, decision);
}

function respond(turn: Turn, decision: Decision, commitment: Commitment): string | Refusal {
  takeUp(turn, decision);
  return attempt(turn, taskOf(turn, decision), { commitment }, { takesAction: false });
}
