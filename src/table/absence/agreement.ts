import type { DecisionKind } from "../../contract/game/views.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { isQueued } from "../../referee/options/turns.ts";
import { runningFight } from "../fights/window.ts";
import { find, get, listOf } from "../model/by-id.ts";
import type { Stored } from "../model/cards.ts";
import { controllersOf, foesStand, isDead, ledBy } from "../model/combatants.ts";
import { answering, ask, close, decisionsOn, ownerOf, playersOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import type { GameState } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";

// The GM proposes to play out the rest of a fight, and every player has to say yes.

type Proposal = Stored<"play-out">;

/** One character of each player who has someone left in the fight, and is not among these. */
export function yetToAgree(state: GameState, sceneId: string, memberIds: readonly string[]): string[] {
  const living = controllersOf(state, sceneId).filter((id) =>
    ledBy(state, id, sceneId).some((led) => !isDead(state, led.id)),
  );
  const byPlayer = new Map(living.toReversed().map((id) => [get(state.characters, id).memberId, id]));
  return [...byPlayer].flatMap(([memberId, id]) => (memberIds.includes(memberId) ? [] : id)).toReversed();
}

/** A held action is the GM's to fire, and nobody has agreed to what silence does with the others. */
const NEEDS_A_PERSON: readonly DecisionKind[] = ["wait", "intrusion", "offer"];

/** Whether something is open that no order settles. A whispered question does not count, which would give it away. */
export function needsAPerson(tx: Transaction, sceneId: string): boolean {
  return listOf(tx.state.decisions).some(({ kind, entryId }) => {
    const { blocking, expires } = DECISIONS[kind];
    const card = tx.entry(entryId);
    const waits = NEEDS_A_PERSON.includes(kind) || (blocking && !expires && kind !== "npc-turn" && !isQueued(kind));
    return waits && card?.sceneId === sceneId && card.audience === "everyone";
  });
}

export const proposePlayOut: Handler<"propose-play-out"> = (tx, _actor, { sceneId }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  const proposed = listOf(tx.state.decisions).some(
    ({ kind, entryId }) => kind === "play-out" && tx.entry(entryId)?.sceneId === sceneId,
  );
  if (proposed || fight.playOut) return { code: "already-proposed" };
  if (!fight.lastTurn || !foesStand(tx.state, sceneId) || yetToAgree(tx.state, sceneId, []).length === 0)
    return { code: "nothing-to-play-out" };
  if (needsAPerson(tx, sceneId)) return { code: "question-open" };
  const unanswered = { status: "proposed", windowId: fight.windowId, rounds: 0, stop: null } as const;
  const card = tx.add(
    { sceneId, audience: "everyone" },
    { kind: "play-out", ...unanswered, answers: [], atRisk: [], applied: [] },
  );
  askOrBegin(tx, card);
  return card.id;
};

export const answerPlayOut = answering<"answer-play-out">("play-out", (tx, decision, { agree }, actor) => {
  const before = tx.card(decision.entryId, "play-out");
  const { memberId } = get(tx.state.characters, ownerOf(decision));
  const byGm = memberId !== actor.member.id;
  const card = { ...before, answers: [...before.answers, { characterId: ownerOf(decision), memberId, agree, byGm }] };
  // A character that has come to them since was asked too.
  close(tx, ...decisionsOn(tx.state, card.id).filter((each) => playersOf(tx.state, each).includes(memberId)));
  if (agree) askOrBegin(tx, tx.write(card));
  else if (byGm) endProposal(tx, before, "withdrawn");
  else endProposal(tx, card, "declined");
  return card.id;
});

/** Whoever has joined the fight or taken a character over since it was proposed is asked too. */
function askOrBegin(tx: Transaction, card: Proposal): void {
  if (decisionsOn(tx.state, card.id).length > 0) return;
  const { id, round, windowId } = get(tx.state.fights, card.sceneId);
  const memberIds = card.answers.map(({ memberId }) => memberId);
  const missing = yetToAgree(tx.state, id, memberIds);
  // It waits even for an absent player, so that the GM can answer for them.
  for (const characterId of missing) ask(tx, "play-out", card.id, [characterId], { manual: true });
  if (missing.length > 0) return;
  tx.write({ ...card, status: "agreed" });
  tx.emit({ type: "fight-changed", id, changes: { playOut: { from: round, windowId, memberIds, rehearsed: false } } });
}

export function endProposal(tx: Transaction, card: Proposal, status: "declined" | "lapsed" | "withdrawn"): void {
  close(tx, ...decisionsOn(tx.state, card.id));
  tx.write({ ...card, status });
}

/** The players were asked about a fight as it stood: another NPC turn, or its end, makes that moot. */
export function isOvertaken(tx: Transaction, entryId: string): boolean {
  const { sceneId, windowId } = tx.card(entryId, "play-out");
  return find(tx.state.fights, sceneId)?.windowId !== windowId || !foesStand(tx.state, sceneId);
}
