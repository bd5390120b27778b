import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment, Team } from "../../contract/rolls/task.ts";
import { actionOf, actionRefusal } from "../../referee/options/action.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import { countAction, countDown } from "../ledger/effects.ts";
import { listOf } from "../model/by-id.ts";
import type { ManoeuvreCard, Place, Terms } from "../model/cards.ts";
import { participant } from "../model/combatants.ts";
import { close, decisionsOf, ownerOf } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Decision } from "../model/state.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { mayHurt } from "./card.ts";
import { commit } from "./commit.ts";
import { rollOrHold } from "./hold.ts";
import { settle } from "./settle.ts";

/** fight.initiative: the action that a character has left in this window, or null outside a fight, where nobody counts. */
export function openAction(
  tx: Transaction,
  characterId: string,
  sceneId: string,
  decisionId: string | null,
  feeble = false,
): Decision | null | Refusal {
  const who = participant(tx, characterId, sceneId);
  return actionRefusal(who, feeble, decisionId) ?? actionOf(who, decisionId) ?? null;
}

/** fight.guard, fight.wait: both last until the PC's next action. */
export function spendAction(tx: Transaction, action: Decision): Delta[] {
  const characterId = ownerOf(action);
  close(tx, action);
  lapseWaits(tx, characterId);
  return [
    ...tx.did({ kind: "action-spent", characterId, windowId: action.entryId }),
    ...countDown(tx, characterId, "action"),
  ];
}

interface Acting {
  readonly characterId: string;
  readonly sceneId: string;
  readonly decisionId: string | null;
  /** The foes that it is done to. */
  readonly aimedAt?: readonly string[];
}

/**
 * Does something that needs no d20 as a character's action. The debilitated can do only what is `feeble`, and an action
 * that is `put-off` wears no condition down yet.
 */
export function takeAction<Made>(
  tx: Transaction,
  acting: Acting,
  act: (spent: readonly Delta[]) => Made | Refusal,
  manner?: "feeble" | "put-off",
): Made | Refusal {
  const { characterId, sceneId, decisionId, aimedAt } = acting;
  const take = (): Made | Refusal => {
    const action = openAction(tx, characterId, sceneId, decisionId, manner === "feeble");
    if (refused(action)) return action;
    const spent = action ? spendAction(tx, action) : [];
    return act(manner === "put-off" ? spent : [...spent, ...countAction(tx, characterId, sceneId)]);
  };
  return afterKeeping(tx, characterId, take, aimedAt);
}

export function manoeuvreCard(
  tx: Transaction,
  place: Place,
  characterId: string,
  manoeuvre: ManoeuvreCard["manoeuvre"],
  applied: readonly Delta[],
  ready: ManoeuvreCard["ready"] = null,
): ManoeuvreCard {
  return tx.add(place, { kind: "manoeuvre", characterId, manoeuvre, applied, ready });
}

export function lapseWaits(tx: Transaction, characterId: string): void {
  for (const decision of listOf(tx.state.decisions)) {
    if (decision.kind === "wait" && tx.card(decision.entryId, "manoeuvre").characterId === characterId)
      endWait(tx, decision, "lapsed");
  }
}

export function endWait(tx: Transaction, decision: Decision, status: "fired" | "lapsed"): void {
  close(tx, decision);
  const card = tx.card(decision.entryId, "manoeuvre");
  if (card.manoeuvre.kind === "wait") tx.write({ ...card, manoeuvre: { ...card.manoeuvre, status } });
}

const KEEP_FIRST: Refusal = { code: "roll-pending" };

/**
 * roll.reroll: a character's next game action means "keep". Should keeping change what that action can be, the player is
 * told to keep first: their page could not foresee it, and would go on offering the same.
 *
 * A refusal undoes the keeping, so none may tell whether a hit would fell its target or get through its Armor. Hence an
 * action that is `aimedAt` such a foe always has to wait.
 */
export function afterKeeping<Made>(
  tx: Transaction,
  characterId: string,
  act: () => Made | Refusal,
  aimedAt: readonly string[] = [],
): Made | Refusal {
  const pending = decisionsOf(tx.state, characterId, "reroll", "attack-effect").map(({ entryId }) => entryId);
  if (pending.length === 0) return act();
  const hurt = pending.flatMap((id) => mayHurt(tx.card(id, "task")));
  if (aimedAt.some((id) => hurt.includes(id))) return KEEP_FIRST;

  const done = tx.journal.length;
  const defences = decisionsOf(tx.state, characterId, "defence").length;
  for (const id of pending) settle(tx, tx.card(id, "task"));
  const changed =
    hurt.length > 0 || tx.journal.length > done || decisionsOf(tx.state, characterId, "defence").length > defences;
  const made = act();
  return refused(made) && changed ? KEEP_FIRST : made;
}

interface Choice {
  readonly commitment: Commitment;
  readonly team?: Team | null;
  /** The `action` decision that the player's page showed. */
  readonly decisionId?: string | null;
}

interface Cost {
  /** In a fight. Reactions, initiative and what the GM offers for free take none. */
  readonly takesAction: boolean;
  readonly applied?: readonly Delta[];
}

/** A player commits to a roll, and the die falls in the same request unless they hold it. Answers with its card's id. */
export function attempt(
  tx: Transaction,
  task: Task,
  { commitment, team = null, decisionId = null }: Choice,
  cost: Cost,
): string | Refusal {
  const { characterId, place } = task;
  const make = (): string | Refusal => {
    const action = cost.takesAction ? openAction(tx, characterId, place.sceneId, decisionId) : null;
    if (refused(action)) return action;
    const prepared = commit(tx, task, commitment, team);
    if (refused(prepared)) return prepared;
    const applied = [...(cost.applied ?? []), ...(action ? spendAction(tx, action) : [])];
    return rollOrHold(tx, prepared, team, applied);
  };
  return afterKeeping(tx, characterId, make, aimOf(task.roll));
}

function aimOf(roll: Roll): readonly string[] {
  if (roll.kind === "attack") return roll.attack.targetIds;
  if (roll.kind === "task") return roll.terms.npc ? [roll.terms.npc.id] : [];
  return roll.kind === "chase" || roll.kind === "draw" ? [roll.npcId] : [];
}

export function taskRoll(terms: Terms, retry = false): Roll {
  return { kind: "task", terms, retry };
}
