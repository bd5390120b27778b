import { hasDefault, inPlayOrder, isWaitedFor, lapses } from "../../referee/options/decisions.ts";
import { isOpen, isPresent } from "../../referee/options/scenes.ts";
import { postOutcomes } from "../ahead/outcomes.ts";
import { publishOnceReplied } from "../ahead/posts.ts";
import { isBeyondCompanion } from "../companions/actions.ts";
import { letBy } from "../fights/rolls.ts";
import { closeIdleWindows, renewing, reschedule, syncActionsWithFoes } from "../fights/window.ts";
import { find, get, listOf } from "../model/by-id.ts";
import { fightIn } from "../model/combatants.ts";
import { close, excuse, freshDeadline, markDue, playersOf, withdraw } from "../model/decisions.ts";
import type { Decision, GameState } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { outlastsCast } from "../model/viewer.ts";
import { isMoot } from "../rolls/card.ts";
import { canStillRoll, isAwaited, release } from "../rolls/hold.ts";
import { endOffer } from "../tasks/offer.ts";
import { tendTurns } from "../turns/queue.ts";
import { isOvertaken } from "./agreement.ts";
import { applyDefault, countLapse, followOrders, threatBefore } from "./defaults.ts";
import { playOn } from "./play-out.ts";

/** The most that one transaction settles, so that a horde's attacks do not hold up other games. */
export const MOST_STEPS = 20;
/** A step takes longer with each open decision, so with more than this many a transaction takes fewer. */
const CROWD = 1_000;
const LAPSES_AFTER_WINDOWS = 7;
/** The part of a window that is too little to count as a chance to answer. */
const SHORT_NOTICE = 1 / 4;

/** The backlog while it is being worked on. */
interface Due {
  readonly ids: Set<string>;
  readonly fightIds: readonly string[];
}

/**
 * Ends every transaction. It settles the decisions that no longer make sense, that an order answers, that are an absent
 * player's, or whose time is up, and plays out fights. What is left after `MOST_STEPS` stays in the state's backlog.
 */
export function settleUnattended(tx: Transaction, actorId: string | null): void {
  const due = { ids: new Set(tx.state.backlog?.decisionIds), fightIds: tx.state.backlog?.fightIds ?? [] };
  const most = Math.ceil(MOST_STEPS / Math.max(1, listOf(tx.state.decisions).length / CROWD));
  let steps = 0;
  tendTurns(tx);
  while (steps < most && tx.as(null, () => settleOne(tx, due) || playOn(tx, rehearsing))) steps += 1;

  const decisionIds = [...due.ids].filter((id) => find(tx.state.decisions, id));
  const backlog = steps < most ? null : { decisionIds, fightIds: due.fightIds };
  if (backlog || tx.state.backlog) tx.emit({ type: "backlog-changed", backlog });
  postOutcomes(tx);
  giveTime(tx, actorId);
  closeIdleWindows(tx);
  tendTurns(tx);
  // It may wait for someone who is absent.
  if (publishOnceReplied(tx)) settleUnattended(tx, actorId);
}

/** Nobody's time runs out in a rehearsal. */
function rehearsing(tx: Transaction): boolean {
  return settleOne(tx, { ids: new Set(), fightIds: [] });
}

/** One at a time, since settling a decision can close others, open new ones or trigger an order. */
function settleOne(tx: Transaction, due: Due): boolean {
  const decisions = inPlayOrder(listOf(tx.state.decisions));
  const any = (step: (tx: Transaction, decision: Decision) => boolean): boolean =>
    decisions.some((decision) => step(tx, decision));
  return (
    any(dropIfPointless) ||
    any(excuseIfOffCast) ||
    listOf(tx.state.fights).some((fight) => syncActionsWithFoes(tx, fight)) ||
    followOrders(tx, decisions) ||
    any(defaultIfAbsent) ||
    any(releaseIfAlone) ||
    any(startLapsing) ||
    decisions.some((decision) => defaultIfDue(tx, decision, due))
  );
}

/** In a closing window, what a default asks of the same player is due too. An action waits for an open defence. */
function defaultIfDue(tx: Transaction, decision: Decision, due: Due): boolean {
  if (!due.ids.delete(decision.id) || threatBefore(tx, decision)) return false;
  countMissed(tx, decision);
  for (const { id, fightId } of applyDefault(tx, decision)) {
    if (fightId !== null && due.fightIds.includes(fightId)) due.ids.add(id);
  }
  return true;
}

/** All that falls due at once is one missed turn. Nobody misses one while absent, or because the GM cut it short. */
function countMissed(tx: Transaction, decision: Decision): void {
  const { kind, deadline, metIn } = decision;
  if (!isWaitedFor(kind) || kind === "held" || metIn || deadline === null || deadline > tx.world.now) return;
  for (const id of playersOf(tx.state, decision)) {
    const { absent, missed = 0 } = get(tx.state.members, id);
    if (!absent && missed === (find(tx.opening.members, id)?.missed ?? 0))
      tx.emit({ type: "turn-missed", id, missed: missed + 1 });
  }
}

/**
 * A default is for someone who had the chance to answer. So a fight's window starts again for a decision that arose from
 * another's default, or that somebody else has put to a player just before the deadline.
 */
function giveTime(tx: Transaction, actorId: string | null): void {
  const { state } = tx;
  const soon = freshDeadline(tx, SHORT_NOTICE);
  const due = new Set(state.backlog?.decisionIds);
  const rushed = tx.asked
    .flatMap(({ id, fightId }) => (fightId === null || due.has(id) ? [] : (find(state.decisions, id) ?? [])))
    .filter(
      (decision) =>
        tx.unforeseen.has(decision.id) ||
        ((decision.deadline ?? soon) < soon && playersOf(state, decision).some((id) => id !== actorId)),
    );
  for (const event of renewing(tx, rushed)) tx.emit(event);
}

function startLapsing(tx: Transaction, decision: Decision): boolean {
  if (decision.deadline !== null || !lapses(decision.kind)) return false;
  tx.emit({ type: "decision-saved", decision: { ...decision, deadline: freshDeadline(tx, LAPSES_AFTER_WINDOWS) } });
  return true;
}

function dropIfPointless(tx: Transaction, decision: Decision): boolean {
  if (!(decision.companionId ? isBeyondCompanion : isPointless)(tx, decision)) return false;
  if (decision.kind === "intercept") tx.as("default", () => letBy(tx, decision));
  else withdraw(tx, decision);
  return true;
}

function isPointless(tx: Transaction, { kind, entryId, fightId, characterIds }: Decision): boolean {
  const gone = (id: string, from: string | null): boolean =>
    tx.sheet(id).track === "dead" || (from !== null && !fightIn(tx.state, id, from));
  if (lapses(kind)) return !isOpen(find(tx.state.scenes, tx.entry(entryId)?.sceneId ?? ""));
  if (kind === "play-out") return isOvertaken(tx, entryId);
  if (kind === "wait") {
    const { characterId, sceneId } = tx.card(entryId, "manoeuvre");
    return gone(characterId, sceneId);
  }
  if (kind === "reroll" && isMoot(tx, tx.card(entryId, "task"))) return true;
  if (kind === "held" && !canStillRoll(tx, tx.card(entryId, "held"))) return true;
  return (fightId !== null || kind === "defence") && characterIds.every((id) => gone(id, fightId));
}

/** Not during a pause, when nobody is kept waiting and they may be back before it ends. */
function defaultIfAbsent(tx: Transaction, decision: Decision): boolean {
  const { characters, members, pausedAt } = tx.state;
  if (pausedAt !== null || decision.manual || !hasDefault(decision.kind) || lapses(decision.kind)) return false;
  const absentId = decision.characterIds.find((id) => get(members, get(characters, id).memberId).absent);
  if (absentId === undefined || threatBefore(tx, decision)) return false;
  if (decision.characterIds.length > 1) {
    const { memberId } = get(characters, absentId);
    // With the last of their characters in it.
    if (playersOf(tx.state, decision).filter((id) => id === memberId).length === 1) countLapse(tx, decision, memberId);
    excuse(tx, decision, absentId);
  } else applyDefault(tx, decision);
  return true;
}

/** A roll is held only while somebody could still join it. */
function releaseIfAlone(tx: Transaction, decision: Decision): boolean {
  if (decision.kind !== "held" || isAwaited(tx, decision)) return false;
  release(tx, tx.card(decision.entryId, "held"));
  return true;
}

/** A character who is taken off a cast, or whose scene is hidden, owes nothing there. Says whether it freed one. */
function excuseIfOffCast(tx: Transaction, decision: Decision): boolean {
  const { kind, characterIds } = decision;
  const card = tx.entry(decision.entryId);
  if (!card || card.sceneId === tx.state.logId || outlastsCast(decision)) return false;
  const goneId = characterIds.find((id) => !isPresent(find(tx.state.scenes, card.sceneId), id));
  if (goneId === undefined) return false;

  // These hang on a card that is another's, or that is settled already.
  if (characterIds.length > 1 || kind === "ally-reroll" || kind === "join" || kind === "effect")
    excuse(tx, decision, goneId);
  else if (kind === "offer") endOffer(tx, decision);
  else if (card.kind === "intrusion") {
    close(tx, decision);
    tx.write({ ...card, status: "withdrawn" });
  } else withdraw(tx, decision);
  return true;
}

/** When `applyDeadlines` next has something to do. A backlog is due at any time. */
export function nextDeadline({ backlog, pausedAt, decisions }: GameState): number | null {
  if (backlog) return 0;
  const next = listOf(decisions).reduce((first, { deadline }) => Math.min(first, deadline ?? first), Infinity);
  return pausedAt === null && next < Infinity ? next : null;
}

/** Applies the defaults of the decisions whose time is up. If they are many it leaves a backlog, and is to be called again. */
export function applyDeadlines(tx: Transaction): void {
  const { state, world } = tx;
  const due = listOf(state.decisions).filter(({ deadline }) => deadline !== null && deadline <= world.now);
  if (state.pausedAt === null) markDue(tx, due);
  settleUnattended(tx, null);
}

/**
 * Keeps the time that each decision had left, across `by` milliseconds in which the game could not be played, or by which
 * the clock was set back. A paused game counts from its pause, and needs nothing.
 */
export function keepTimeLeft(tx: Transaction, by: number): void {
  const { state, world } = tx;
  // A deadline that would become overdue may have been set while the clock was right, so it is only capped.
  const move = (deadline: number): number =>
    by > 0 || deadline + by > world.now ? deadline + by : Math.min(deadline, freshDeadline(tx));
  if (state.pausedAt === null) moveEveryDeadline(tx, move);
}

export function moveEveryDeadline(tx: Transaction, move: (deadline: number) => number): void {
  reschedule(tx, listOf(tx.state.fights), listOf(tx.state.decisions), move);
  // Time in which nobody could play is no part of a round's length either.
  for (const { id, turnAt = null } of listOf(tx.state.fights))
    if (turnAt !== null && move(turnAt) !== turnAt)
      tx.emit({ type: "fight-changed", id, changes: { turnAt: move(turnAt) } });
}
