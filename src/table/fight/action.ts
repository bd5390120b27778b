import type { Refusal } from "../../contract/common/refusals.ts";
import { canAct } from "../../rules/index.ts";
import { close, decisionsOf, ownerOf } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { endConditions } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { type Decision, fightIn, get } from "../state.ts";
import { afterKeeping } from "../task/keeping.ts";
import { refused, type Turn } from "../turn.ts";
import type { ManoeuvreCard } from "./cards.ts";
import { countAction } from "./conditions.ts";

/** fight.initiative: the action that a character has left in this window, or null outside a fight, where nobody counts. */
export function openAction(
  { state }: Turn,
  characterId: string,
  sceneId: string,
  decisionId: string | null,
): Decision | null | Refusal {
  const fight = fightIn(state, characterId, sceneId);
  if (!fight) {
    const { conditions, sheet } = get(state.characters, characterId);
    const helpless = conditions.some(({ kind, actions }) => kind === "stunned" && actions === null);
    if (helpless) return { code: "cannot-act", params: { name: sheet.name } };
    return decisionId === null ? null : { code: "no-action-left" };
  }
  const action = decisionsOf(state, characterId, "action").find(({ id }) => decisionId === null || id === decisionId);
  if (!action) return { code: "no-action-left" };
  // Or a PC could see the attacks coming, and only then go on guard.
  const threatened = decisionsOf(state, characterId, "defence", "intercept").some(
    ({ fightId }) => fightId === fight.id,
  );
  return threatened ? { code: "defend-first" } : action;
}

/** fight.guard, fight.wait: both last until the PC's next action. */
export function spendAction(turn: Turn, action: Decision): Delta[] {
  const characterId = ownerOf(action);
  close(turn, action);
  lapseWaits(turn, characterId);
  return [
    ...turn.did({ kind: "action-spent", characterId, windowId: action.entryId }),
    ...endConditions(turn, characterId, ({ kind }) => kind === "guard"),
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
  turn: Turn,
  acting: Acting,
  act: (spent: readonly Delta[]) => Made | Refusal,
  manner?: "feeble" | "put-off",
): Made | Refusal {
  const { characterId, sceneId, decisionId, aimedAt } = acting;
  const take = (): Made | Refusal => {
    const { track, name } = turn.sheet(characterId);
    if (manner === "feeble" ? track === "dead" : !canAct(track)) return { code: "cannot-act", params: { name } };
    const action = openAction(turn, characterId, sceneId, decisionId);
    if (refused(action)) return action;
    const spent = action ? spendAction(turn, action) : [];
    return act(manner === "put-off" ? spent : [...spent, ...countAction(turn, characterId, sceneId)]);
  };
  return afterKeeping(turn, characterId, take, aimedAt);
}

export function manoeuvreCard(
  turn: Turn,
  place: Place,
  characterId: string,
  manoeuvre: ManoeuvreCard["manoeuvre"],
  applied: readonly Delta[],
  ready: ManoeuvreCard["ready"] = null,
): ManoeuvreCard {
  return turn.write({ ...turn.stamp(place), kind: "manoeuvre", voided: false, characterId, manoeuvre, applied, ready });
}

export function lapseWaits(turn: Turn, characterId: string): void {
  for (const decision of Object.values(turn.state.decisions)) {
    if (decision.kind === "wait" && turn.card(decision.entryId, "manoeuvre").characterId === characterId)
      endWait(turn, decision, "lapsed");
  }
}

export function endWait(turn: Turn, decision: Decision, status: "fired" | "lapsed"): void {
  close(turn, decision);
  const card = turn.card(decision.entryId, "manoeuvre");
  if (card.manoeuvre.kind === "wait") turn.write({ ...card, manoeuvre: { ...card.manoeuvre, status } });
}
