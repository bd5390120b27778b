import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment, Team, TermsView } from "../../contract/rolls/task.ts";
import { levelFor } from "../../referee/rolls/foes.ts";
import { ownTerms } from "../../referee/rolls/own-task.ts";
import { retryRoll } from "../../referee/rolls/retry.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import type { Terms } from "../entry.ts";
import { openAction, spendAction } from "../fight/action.ts";
import type { Delta } from "../ledger/delta.ts";
import { placeAs, visibleEntry } from "../lookup.ts";
import { get } from "../state.ts";
import { rollOrHold } from "../teamwork/hold.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Task } from "./card.ts";
import { commit, rollerOf } from "./commit.ts";
import { afterKeeping } from "./keeping.ts";
import { canRetry, deviceOf, failureAt, forgetFailure, writeTask } from "./record.ts";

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
  turn: Turn,
  task: Task,
  { commitment, team = null, decisionId = null }: Choice,
  cost: Cost,
): string | Refusal {
  const { characterId, place } = task;
  const make = (): string | Refusal => {
    const action = cost.takesAction ? openAction(turn, characterId, place.sceneId, decisionId) : null;
    if (refused(action)) return action;
    const prepared = commit(turn, task, commitment, team);
    if (refused(prepared)) return prepared;
    const applied = [...(cost.applied ?? []), ...(action ? spendAction(turn, action) : [])];
    return rollOrHold(turn, prepared, team, applied);
  };
  return afterKeeping(turn, characterId, make, aimOf(task.roll));
}

function aimOf(roll: Roll): readonly string[] {
  if (roll.kind === "attack") return roll.attack.targetIds;
  if (roll.kind === "task") return roll.terms.npc ? [roll.terms.npc.id] : [];
  return roll.kind === "chase" || roll.kind === "draw" ? [roll.npcId] : [];
}

export function taskRoll(terms: Terms, retry = false): Roll {
  return { kind: "task", terms, retry };
}

/** task.level. The same task again, after a failure, is a retry by whichever way it is asked for. */
export const attemptTask: Handler<"attempt-task"> = (turn, actor, body) => {
  const { characterId } = body;
  const place = placeAs(turn, actor, body, characterId);
  if (refused(place)) return place;
  const known = ownTerms(rollerOf(turn, characterId, place.sceneId), body);
  if (refused(known)) return known;

  const failure = failureAt(turn, characterId, known);
  if (failure?.retry === "forbidden") return { code: "retry-not-allowed", field: "title" };
  const roll = taskRoll(
    { ...known, difficulty: known.difficulty ?? hiddenLevel(turn, characterId, known) },
    failure !== undefined,
  );
  const made = attempt(turn, { place, characterId, roll, cause: failure ? "retry" : null }, body, {
    takesAction: true,
  });
  if (failure) forgetFailure(turn, characterId, failure.entryId);
  return made;
};

function hiddenLevel({ state }: Turn, characterId: string, terms: TermsView): number {
  const { npc, title } = terms;
  if (npc) return levelFor(get(state.npcs, npc.id), null, title);
  return get(state.characters, characterId).items.find(({ id }) => id === deviceOf(terms))?.level ?? 0;
}

/** task.retry */
export const retryTask: Handler<"retry-task"> = (turn, actor, body) => {
  const failed = visibleEntry(turn, actor, body.entryId, "task");
  if (refused(failed)) return failed;
  const { characterId, sceneId, audience } = failed;
  const present = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(present)) return present;
  if (!canRetry(failed)) return { code: "retry-not-allowed" };

  writeTask(turn, { ...failed, retried: true });
  const roll = retryRoll(failed);
  return attempt(turn, { place: { sceneId, audience }, characterId, roll, cause: "retry" }, body, {
    takesAction: true,
  });
};
