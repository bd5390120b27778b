import { losesAction } from "../../referee/effects/conditions.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { retarget } from "../ledger/aim.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { effectsOn, loseAction, startEffect } from "../ledger/effects.ts";
import type { Intent } from "../model/cards.ts";
import { fightIn, foeIn } from "../model/combatants.ts";
import { decisionsOn, giveAction } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Followed } from "../model/feature.ts";
import { type Fight, find } from "../model/state.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { perform } from "./deeds.ts";

// What follows from the rolls that decide who acts, and on whom.

/** A PC's one action of a window, unless they are stunned. */
export function startTurn(tx: Transaction, fight: Fight, characterId: string): Delta[] {
  return losesAction(effectsOn(tx, characterId)) ? loseAction(tx, characterId) : giveAction(tx, fight, characterId);
}

/** fight.initiative decides only who acts in the opening window. */
export function initiativeFollows(
  tx: Transaction,
  { characterId, sceneId, windowId }: TaskCard,
  early: boolean,
): Followed {
  const fight = fightIn(tx.state, characterId, sceneId);
  if (!fight || fight.windowId !== windowId) return {};
  const noted = changeCombatant(tx, characterId, { initiative: early ? "early" : "late" });
  return { consequences: [...noted, ...(early ? startTurn(tx, fight, characterId) : [])] };
}

/** fight.intercept: the NPC got by, and does what it meant to, if its turn is not over by now. */
export function interceptFollows(tx: Transaction, card: TaskCard, intents: readonly Intent[]): Followed {
  const current = find(tx.state.fights, card.sceneId)?.windowId === card.windowId;
  return current ? { spawned: intents.flatMap((intent) => perform(tx, card.sceneId, intent)) } : {};
}

/** team.draw: too late if the ally has rolled meanwhile. */
export function drawFollows(tx: Transaction, card: TaskCard, strikeId: string): Followed {
  if (decisionsOn(tx.state, strikeId, "defence").length === 0) return {};
  const strike = tx.card(strikeId, "strike");
  if (strike.contested || strike.characterId === card.characterId) return {};
  const turned = retarget(tx, strike, card.characterId);
  // Outside a fight no NPC turn would ever end it, so it lasts until the drawer's next action.
  const lasts = card.windowId === null ? { actions: 1 } : { turns: 0 };
  const exposed =
    strike.drawnFromId === null ? startEffect(tx, card, card.characterId, fromCondition("exposed", lasts)) : [];
  return { consequences: [...turned, ...exposed] };
}

/** fight.chase. Outside a fight there are no positions, and the card says it all. */
export function chaseFollows(
  tx: Transaction,
  { characterId, sceneId, terms }: TaskCard,
  goal: "catch" | "escape",
): Followed {
  if (!fightIn(tx.state, characterId, sceneId)) return {};
  if (goal === "escape") return { consequences: changeCombatant(tx, characterId, { status: "escaped" }) };
  const foe = terms.npc && foeIn(tx.state, terms.npc.id, sceneId);
  if (!foe) return {};
  const status = foe.status === "fled" ? "fighting" : foe.status;
  const distances = { ...foe.distances, [characterId]: "immediate" as const };
  return { consequences: changeCombatant(tx, foe.id, { status, distances }) };
}
