import { applicable, type Plan } from "../../contract/attempt.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Commitment, Intrusion } from "../../contract/task.ts";
import type { Delta, Place, TaskBasis, TaskCard, Terms } from "../entry.ts";
import { offerIntrusion } from "../intrusion/intrude.ts";
import { modifiersOf, spendModifier } from "../ledger.ts";
import { placeAs, visibleEntry, visibleNpc } from "../lookup.ts";
import { find } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { commit, knownTerms } from "./commit.ts";
import { canRetry, failureAt, forgetFailure, writeTask } from "./record.ts";
import { roll, UNROLLED } from "./roll.ts";
import { conclude } from "./settle.ts";
import { termsAgainst } from "./terms.ts";

export interface Task {
  readonly place: Place;
  readonly characterId: string;
  readonly terms: Terms;
  readonly cause: TaskBasis["cause"];
  readonly armed: Intrusion | null;
}

/** A player commits to a task, and the die falls in the same request. Answers with the id of its card. */
export function attempt(turn: Turn, task: Task, commitment: Commitment): string | Refusal {
  const { characterId, terms, cause } = task;
  const retry = cause === "retry" && (terms.sealed || terms.retry === "effort");
  const planned = commit(turn, { characterId, terms: knownTerms(terms), commitment, retry });
  return refused(planned) ? planned : carryOut(turn, task, planned).id;
}

export function carryOut(turn: Turn, task: Task, { task: input, claims, standing }: Plan): TaskCard {
  const { place, characterId, terms, cause } = task;
  const basis: TaskBasis = {
    ...turn.stamp(place),
    ...UNROLLED,
    characterId,
    terms,
    cause,
    input: { ...input, modifiers: [], sealed: terms.sealed },
    claims,
    standing,
    applied: [characterId, ...(terms.npc ? [terms.npc.id] : [])].flatMap((id) => spendOneUseModifiers(turn, id, terms)),
  };
  const card = conclude(turn, roll(turn, basis));

  const routine = card.result.outcome === "routine";
  const intrusion = task.armed ?? disarm(turn, terms);
  const routineId = routine ? card.id : null;
  // A task is intruded on once.
  if (routine)
    turn.emit({
      type: "character-changed",
      id: characterId,
      changes: { latestRoutineId: intrusion ? null : routineId },
    });
  if (intrusion) offerIntrusion(turn, { place, characterId, intrusion, free: false, routineId });
  return card;
}

/** task.level. The same task again, after a failure, is a retry by whichever way it is asked for. */
export const attemptTask: Handler<"attempt-task"> = (turn, actor, body) => {
  const { characterId, title } = body;
  const place = placeAs(turn, actor, body, characterId);
  if (refused(place)) return place;
  const npc = visibleNpc(turn, actor, body.npcId);
  if (refused(npc)) return npc;
  if (!npc.known) return { code: "npc-hidden", field: "npcId", params: { name: npc.name } };

  const failure = failureAt(turn, characterId, npc.id, title);
  if (failure?.retry === "forbidden") return { code: "retry-not-allowed", field: "title" };
  const terms = termsAgainst(npc, title, body.stat);
  const made = attempt(
    turn,
    { place, characterId, terms, cause: failure ? "retry" : null, armed: null },
    body.commitment,
  );
  if (failure) forgetFailure(turn, characterId, failure.entryId);
  return made;
};

/** task.retry */
export const retryTask: Handler<"retry-task"> = (turn, actor, { entryId, commitment }) => {
  const failed = visibleEntry(turn, actor, entryId, "task");
  if (refused(failed)) return failed;
  const { characterId, sceneId, audience } = failed;
  const present = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(present)) return present;
  if (!canRetry(failed)) return { code: "retry-not-allowed" };

  writeTask(turn, { ...failed, retried: true });
  const terms = { ...failed.terms, circumstances: [...failed.terms.circumstances, ...failed.setAside] };
  return attempt(turn, { place: { sceneId, audience }, characterId, terms, cause: "retry", armed: null }, commitment);
};

function spendOneUseModifiers(turn: Turn, holderId: string, { stat }: Terms): Delta[] {
  return applicable(modifiersOf(turn, holderId), stat)
    .filter(({ lasts }) => lasts === "next-task")
    .flatMap((modifier) => spendModifier(turn, holderId, modifier));
}

function disarm(turn: Turn, terms: Terms): Intrusion | null {
  const npc = terms.npc && find(turn.state.npcs, terms.npc.id);
  if (!npc?.armed) return null;
  turn.emit({ type: "npc-changed", id: npc.id, changes: { armed: null } });
  return { ...npc.armed, difficulty: npc.armed.difficulty ?? npc.level };
}
