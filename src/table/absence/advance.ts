import { DECISIONS, excuse, freshDeadline, lapses } from "../decisions.ts";
import { isMoot } from "../fight/blows.ts";
import { letBy } from "../fight/rolls.ts";
import { closeIdleWindows, followFoes, renewing } from "../fight/window.ts";
import { type Backlog, type Decision, fightIn, find, type GameState, get } from "../state.ts";
import { canStillRoll, isAwaited, release } from "../teamwork/hold.ts";
import type { Turn } from "../turn.ts";
import { applyDefault, hasDefault, playersOf, threatBefore } from "./defaults.ts";
import { excuseIfOffCast } from "./off-cast.ts";
import { followOrders } from "./orders.ts";
import { withdraw } from "./withdraw.ts";

const PLAY_ORDER = Object.keys(DECISIONS);

/** What one transaction settles, so that a horde's attacks hold up no other game. An ordinary window needs fewer. */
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
 * Ends every turn. It settles what needs nobody's visit: decisions that no longer make sense, those that an order answers,
 * those of absent players, and those whose time is up. What is left after `MOST_STEPS` stays in the state's backlog.
 */
export function advance(turn: Turn, actorId: string | null): void {
  const due = { ids: new Set(turn.state.backlog?.decisionIds), fightIds: turn.state.backlog?.fightIds ?? [] };
  const most = Math.ceil(MOST_STEPS / Math.max(1, Object.keys(turn.state.decisions).length / CROWD));
  let steps = 0;
  turn.inBulk(() => {
    while (steps < most && turn.as(null, () => settleOne(turn, due))) steps += 1;
  });

  const decisionIds = [...due.ids].filter((id) => find(turn.state.decisions, id));
  const backlog = steps < most ? null : { decisionIds, fightIds: due.fightIds };
  if (backlog || turn.state.backlog) turn.emit({ type: "backlog-changed", backlog });
  giveTime(turn, actorId);
  closeIdleWindows(turn);
}

/** Has `advance` apply the defaults of these decisions. */
export function callTime(turn: Turn, decisions: readonly Decision[]): void {
  const { decisionIds = [], fightIds = [] }: Partial<Backlog> = turn.state.backlog ?? {};
  const known = new Set(decisionIds);
  const more = decisions.filter(({ id }) => !known.has(id));
  if (more.length === 0) return;
  const backlog = {
    decisionIds: [...decisionIds, ...more.map(({ id }) => id)],
    fightIds: [...new Set([...fightIds, ...more.flatMap(({ fightId }) => fightId ?? [])])],
  };
  turn.emit({ type: "backlog-changed", backlog });
}

/** One at a time, since settling a decision can close others, open new ones or trigger an order. */
function settleOne(turn: Turn, due: Due): boolean {
  const decisions = inPlayOrder(turn.state);
  const any = (step: (turn: Turn, decision: Decision) => boolean): boolean =>
    decisions.some((decision) => step(turn, decision));
  return (
    any(dropIfPointless) ||
    any(excuseIfOffCast) ||
    Object.values(turn.state.fights).some((fight) => followFoes(turn, fight)) ||
    followOrders(turn, decisions) ||
    any(defaultIfAbsent) ||
    any(releaseIfAlone) ||
    any(startLapsing) ||
    decisions.some((decision) => defaultIfDue(turn, decision, due))
  );
}

function inPlayOrder(state: GameState): Decision[] {
  return Object.values(state.decisions).sort((a, b) =>
    a.kind === b.kind ? 0 : PLAY_ORDER.indexOf(a.kind) - PLAY_ORDER.indexOf(b.kind),
  );
}

/** What a player's own silence leads to in a closing window is just as due. An action waits with a defence that is not. */
function defaultIfDue(turn: Turn, decision: Decision, due: Due): boolean {
  if (!due.ids.delete(decision.id) || threatBefore(turn.state, decision)) return false;
  for (const { id, fightId } of applyDefault(turn, decision)) {
    if (fightId !== null && due.fightIds.includes(fightId)) due.ids.add(id);
  }
  return true;
}

/**
 * A default is for someone who had the chance to answer. So a fight's window starts again for a decision that arose from
 * another's default, or that somebody else has put to a player just before the deadline.
 */
function giveTime(turn: Turn, actorId: string | null): void {
  const { state } = turn;
  const soon = freshDeadline(turn, SHORT_NOTICE);
  const due = new Set(state.backlog?.decisionIds);
  const rushed = turn.asked
    .flatMap(({ id, fightId }) => (fightId === null || due.has(id) ? [] : (find(state.decisions, id) ?? [])))
    .filter(
      (decision) =>
        turn.unforeseen.has(decision.id) ||
        ((decision.deadline ?? soon) < soon && playersOf(state, decision).some((id) => id !== actorId)),
    );
  turn.inBulk(() => {
    for (const event of renewing(turn, rushed)) turn.emit(event);
  });
}

function startLapsing(turn: Turn, decision: Decision): boolean {
  if (decision.deadline !== null || !lapses(decision.kind)) return false;
  turn.emit({ type: "decision-saved", decision: { ...decision, deadline: freshDeadline(turn, LAPSES_AFTER_WINDOWS) } });
  return true;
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
  if (lapses(kind)) return (find(turn.state.scenes, turn.entry(entryId)?.sceneId ?? "")?.status ?? "open") !== "open";
  if (kind === "wait") {
    const { characterId, sceneId } = turn.card(entryId, "manoeuvre");
    return gone(characterId, sceneId);
  }
  if (kind === "reroll" && isMoot(turn, turn.card(entryId, "task"))) return true;
  if (kind === "held" && !canStillRoll(turn, turn.card(entryId, "held"))) return true;
  return (fightId !== null || kind === "defence") && characterIds.every((id) => gone(id, fightId));
}

/** Not during a pause, when nobody is kept waiting and they may be back before it ends. */
function defaultIfAbsent(turn: Turn, decision: Decision): boolean {
  const { characters, members, pausedAt } = turn.state;
  if (pausedAt !== null || decision.manual || !hasDefault(decision.kind) || lapses(decision.kind)) return false;
  const absentId = decision.characterIds.find((id) => get(members, get(characters, id).memberId).absent);
  if (absentId === undefined || threatBefore(turn.state, decision)) return false;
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
