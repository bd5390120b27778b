import { DECISIONS, excuse } from "../decisions.ts";
import { isMoot } from "../fight/blows.ts";
import { letBy } from "../fight/rolls.ts";
import { type Decision, fightIn, type GameState, get } from "../state.ts";
import { canStillRoll, isAwaited, release } from "../teamwork/hold.ts";
import type { Turn } from "../turn.ts";
import { applyDefault, hasDefault } from "./defaults.ts";
import { excuseIfOffCast } from "./off-cast.ts";
import { followOrder } from "./orders.ts";
import { repeat } from "./repeat.ts";
import { withdraw } from "./withdraw.ts";

const PLAY_ORDER = Object.keys(DECISIONS);

export function inPlayOrder(state: GameState): Decision[] {
  return Object.values(state.decisions).sort((a, b) => PLAY_ORDER.indexOf(a.kind) - PLAY_ORDER.indexOf(b.kind));
}

/**
 * Settles every decision that needs nobody's visit: those that no longer make sense, those that an order answers, and
 * those of absent players. Each step closes one and NPCs never act by themselves, so it ends.
 */
export function advance(turn: Turn): void {
  const steps = [dropIfPointless, excuseIfOffCast, followOrder, defaultIfAbsent, releaseIfAlone];
  repeat(() => {
    const decisions = inPlayOrder(turn.state);
    return steps.some((step) => decisions.some((decision) => step(turn, decision)));
  });
}

function dropIfPointless(turn: Turn, decision: Decision): boolean {
  if (!isPointless(turn, decision)) return false;
  if (decision.kind === "intercept") turn.as("default", () => letBy(turn, decision));
  else withdraw(turn, decision);
  return true;
}

function isPointless(turn: Turn, { kind, entryId, fightId, characterIds }: Decision): boolean {
  const gone = (id: string, from: string | null): boolean =>
    turn.sheet(id).track === "dead" || (from !== null && !fightIn(turn.state, id, from));
  if (kind === "wait") {
    const { characterId, sceneId } = turn.card(entryId, "manoeuvre");
    return gone(characterId, sceneId);
  }
  if (kind === "reroll" && isMoot(turn, turn.card(entryId, "task"))) return true;
  if (kind === "held" && !canStillRoll(turn, turn.card(entryId, "held"))) return true;
  return (fightId !== null || kind === "defence") && characterIds.every((id) => gone(id, fightId));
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
  if (decision.kind !== "held" || isAwaited(turn, decision)) return false;
  release(turn, turn.card(decision.entryId, "held"));
  return true;
}
