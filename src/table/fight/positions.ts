import { losesAction } from "../../referee/effects/conditions.ts";
import { decisionsOn, giveAction } from "../decisions.ts";
import { addCondition, conditionsOf, note } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { type Fight, fightIn, find, get } from "../state.ts";
import type { TaskCard } from "../task/card.ts";
import type { Followed } from "../task/consequences.ts";
import type { Turn } from "../turn.ts";
import type { Intent } from "./cards.ts";
import { condition, loseAction } from "./conditions.ts";
import { perform } from "./deeds.ts";
import { retarget } from "./strike.ts";

// What follows from the rolls that decide who acts, and on whom.

/** A PC's one action of a window, unless they are stunned. */
export function startTurn(turn: Turn, fight: Fight, characterId: string): Delta[] {
  return losesAction(conditionsOf(turn, characterId))
    ? loseAction(turn, characterId)
    : giveAction(turn, fight, characterId);
}

/** fight.initiative decides only who acts in the opening window. */
export function initiativeFollows(turn: Turn, { characterId, sceneId, windowId }: TaskCard, early: boolean): Followed {
  const fight = fightIn(turn.state, characterId, sceneId);
  const { fighter } = get(turn.state.characters, characterId);
  if (!fighter || fight?.windowId !== windowId) return {};
  const noted = note(turn, characterId, "fighter", { ...fighter, initiative: early ? "early" : "late" });
  return { consequences: [...noted, ...(early ? startTurn(turn, fight, characterId) : [])] };
}

/** fight.intercept: the NPC got by, and does what it meant to, if its turn is not over by now. */
export function interceptFollows(turn: Turn, card: TaskCard, intents: readonly Intent[]): Followed {
  const current = find(turn.state.fights, card.sceneId)?.windowId === card.windowId;
  return current ? { spawned: intents.flatMap((intent) => perform(turn, card.sceneId, intent)) } : {};
}

/** team.draw: too late if the ally has rolled meanwhile. */
export function drawFollows(turn: Turn, card: TaskCard, strikeId: string): Followed {
  if (decisionsOn(turn.state, strikeId, "defence").length === 0) return {};
  const strike = turn.card(strikeId, "strike");
  if (strike.contested || strike.characterId === card.characterId) return {};
  const turned = retarget(turn, strike, card.characterId);
  // Outside a fight no NPC turn would ever end it, so it lasts until the drawer's next action.
  const lasts = card.windowId === null ? { actions: 1 } : { turns: 0 };
  const exposed =
    strike.drawnFromId === null ? addCondition(turn, card.characterId, condition(turn, card, "exposed", lasts)) : [];
  return { consequences: [...turned, ...exposed] };
}

/** fight.chase. Outside a fight there are no positions, and the card says it all. */
export function chaseFollows(
  turn: Turn,
  { characterId, sceneId, terms }: TaskCard,
  goal: "catch" | "escape",
): Followed {
  const { fighter } = get(turn.state.characters, characterId);
  if (!fighter || !fightIn(turn.state, characterId, sceneId)) return {};
  if (goal === "escape") return { consequences: note(turn, characterId, "fighter", { ...fighter, escaped: true }) };
  const npc = terms.npc && find(turn.state.npcs, terms.npc.id);
  if (!npc || npc.foe?.sceneId !== sceneId) return {};
  const status = npc.foe.status === "fled" ? "fighting" : npc.foe.status;
  return {
    consequences: note(turn, npc.id, "foe", {
      ...npc.foe,
      status,
      distances: { ...npc.foe.distances, [characterId]: "immediate" },
    }),
  };
}
