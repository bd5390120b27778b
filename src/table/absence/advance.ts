import { DECISIONS, decisionsOn, excuse } from "../decisions.ts";
import { endWait } from "../fight/action.ts";
import { letBy } from "../fight/rolls.ts";
import { withdraw } from "../fight/rounds.ts";
import { alliesAt } from "../lookup.ts";
import { type Decision, fightOf, find, type GameState, get } from "../state.ts";
import { settle } from "../task/settle.ts";
import { anyoneCanStillAct, lapse, release } from "../teamwork/hold.ts";
import type { Turn } from "../turn.ts";
import { applyDefault, hasDefault } from "./defaults.ts";
import { followOrder } from "./orders.ts";

const PLAY_ORDER = Object.keys(DECISIONS);

export function inPlayOrder(state: GameState): Decision[] {
  return Object.values(state.decisions).sort((a, b) => PLAY_ORDER.indexOf(a.kind) - PLAY_ORDER.indexOf(b.kind));
}

/**
 * Settles every decision that needs nobody's visit: those that no longer make sense, those that an order answers, and
 * those of absent players. Each step closes one and NPCs never act by themselves, so it ends.
 */
export function advance(turn: Turn): void {
  const steps = [dropIfPointless, followOrder, defaultIfAbsent, releaseIfAlone];
  while (steps.some((step) => inPlayOrder(turn.state).some((decision) => step(turn, decision))));
}

function dropIfPointless(turn: Turn, decision: Decision): boolean {
  const card = turn.entry(decision.entryId);
  const fallen = (npcId: string): boolean => (find(turn.state.npcs, npcId)?.health ?? 0) === 0;
  const out = (id: string): boolean =>
    turn.sheet(id).track === "dead" || (decision.fightId !== null && fightOf(turn.state, id)?.id !== decision.fightId);

  if (
    decision.kind === "reroll" &&
    card?.kind === "task" &&
    card.purpose.kind === "attack" &&
    card.purpose.targets.every(({ npc }) => fallen(npc.id))
  ) {
    turn.as("default", () => settle(turn, card));
  } else if (
    decision.kind === "held" &&
    card?.kind === "held" &&
    card.ranged !== null &&
    card.npc &&
    fallen(card.npc.id)
  ) {
    lapse(turn, card);
  } else if (
    decision.kind === "wait" &&
    card?.kind === "manoeuvre" &&
    (out(card.characterId) || !fightOf(turn.state, card.characterId))
  ) {
    endWait(turn, decision, "lapsed");
  } else if (
    (decision.fightId !== null || decision.kind === "defence") &&
    decision.characterIds.length > 0 &&
    decision.characterIds.every(out)
  ) {
    turn.as("default", () => (decision.kind === "intercept" ? letBy : withdraw)(turn, decision));
  } else return false;
  return true;
}

function defaultIfAbsent(turn: Turn, decision: Decision): boolean {
  const { characters, members } = turn.state;
  if (decision.manual || !hasDefault(decision.kind)) return false;
  const absentId = decision.characterIds.find((id) => get(members, get(characters, id).memberId).absent);
  if (absentId === undefined) return false;
  if (decision.characterIds.length > 1) excuse(turn, decision, absentId);
  else applyDefault(turn, decision);
  return true;
}

/** A roll is held only while somebody could still join it. */
function releaseIfAlone(turn: Turn, decision: Decision): boolean {
  if (decision.kind !== "held") return false;
  const { state } = turn;
  const card = turn.card(decision.entryId, "held");
  const awaited =
    decision.fightId === null
      ? decisionsOn(state, card.id, "join").length > 0
      : anyoneCanStillAct(state, alliesAt(state, card, card.characterId));
  if (!awaited) release(turn, card);
  return !awaited;
}
