import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import { find, get } from "../model/by-id.ts";
import { answering, close, ownerOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import type { Decision } from "../model/state.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { afterKeeping, attempt } from "../rolls/action.ts";
import { roll } from "../rolls/roll.ts";
import { settle } from "../rolls/settle.ts";
import { perform } from "./npc-actions.ts";
import { land, markAnswered } from "./strike.ts";

// The rolls of a fight, as its players ask for them.

/** fight.attack */
export const attack: Handler<"attack"> = (tx, actor, body) => {
  const { sceneId, characterId } = body;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const rivals = body.attack.targetIds.filter((id) => find(tx.state.characters, id)?.status === "approved");
  const absent = checkLiving(tx, actor, rivals, "attack.targetIds", sceneId);
  return (
    absent ??
    attempt(tx, { place, characterId, roll: { kind: "attack", attack: body.attack } }, body, { takesAction: true })
  );
};

/** fight.chase */
export const chase: Handler<"chase"> = (tx, actor, body) => {
  const { sceneId, characterId, npcId, goal } = body;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  return attempt(tx, { place, characterId, roll: { kind: "chase", npcId, goal } }, body, { takesAction: true });
};

/** roll.damage, under its house rule. */
export const answerAttackEffect = answering<"answer-attack-effect">("attack-effect", (tx, decision, { effect }) => {
  const card = tx.card(decision.entryId, "task");
  return settle(
    tx,
    roll(tx, { ...card, input: { ...card.input, attack: { ...card.input.attack, takeEffect: effect } } }),
  ).id;
});

export const rollInitiative = answering<"roll-initiative">("initiative", (tx, decision, { commitment }) => {
  return respond(tx, decision, commitment);
});

/** defence.roll, defence.forgo */
export const defend = answering<"defend">("defence", (tx, decision, { commitment, armorFor }) => {
  if (armorFor.length > 0) tx.write({ ...tx.card(decision.entryId, "strike"), ticked: armorFor });
  if (commitment) return respond(tx, decision, commitment);
  const characterId = ownerOf(decision);
  return afterKeeping(tx, characterId, () =>
    land(tx, tx.card(decision.entryId, "strike"), { characterId, cause: "forgone" }),
  );
});

/** fight.intercept */
export const intercept = answering<"intercept">("intercept", (tx, decision, { commitment }) => {
  if (commitment) return respond(tx, decision, commitment);
  letBy(tx, decision);
  return null;
});

export function letBy(tx: Transaction, decision: Decision): void {
  close(tx, decision);
  const { sceneId, intents } = tx.card(decision.entryId, "deed");
  for (const intent of intents) perform(tx, sceneId, intent);
}

/** The roll that an initiative, defence or intercept decision asks for. */
export function taskOf(tx: Transaction, decision: Decision): Task {
  const card = tx.entry(decision.entryId) ?? get(tx.state.open, decision.entryId);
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
export function takeUp(tx: Transaction, decision: Decision): void {
  if (decision.kind === "defence") markAnswered(tx, tx.card(decision.entryId, "strike"));
  else close(tx, decision);
}

function respond(tx: Transaction, decision: Decision, commitment: Commitment): string | Refusal {
  takeUp(tx, decision);
  return attempt(tx, taskOf(tx, decision), { commitment }, { takesAction: false });
}
