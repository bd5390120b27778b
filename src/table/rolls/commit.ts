import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import { expectation, NO_COMMITMENT, type Plan, planAttempt } from "../../referee/rolls/attempt.ts";
import { frameRoll } from "../../referee/rolls/frame.ts";
import type { Frame, Roller, Together } from "../../referee/rolls/roll.ts";
import { get } from "../model/state.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { viewerOf } from "../model/viewer.ts";
import { viewGame } from "../view/game.ts";

/** A roll with nothing left to check. */
export interface Prepared {
  readonly task: Task;
  readonly frame: Frame;
  readonly plan: Plan;
  readonly commitment: Commitment;
}

/** The game as a character's player sees it, even where that player is the GM. Only held rolls bear on another. */
export function rollerOf({ state, features }: Transaction, characterId: string, sceneId: string): Roller {
  const { memberId, sheet } = get(state.characters, characterId);
  const holds = Object.values(state.decisions).filter(({ kind }) => kind === "held");
  const view = viewGame(features.cards, state, { ...viewerOf(state, memberId), gm: false }, holds);
  const character = view.characters.find(({ id }) => id === characterId);
  if (!character) throw new Error(`${characterId} is hidden from its own player`);
  return { view, sceneId, character: { ...character, sheet } };
}

/** A commitment made now, which must be what its preview showed. */
export function commit(tx: Transaction, task: Task, commitment: Commitment, together: Together): Prepared | Refusal {
  const prepared = prepare(tx, task, () => [commitment], together);
  if (refused(prepared) || !commitment.expected) return prepared;
  const { cost, steps, target } = expectation(prepared.plan, prepared.frame);
  const { expected } = commitment;
  const holds =
    expected.cost === cost && expected.steps === steps && (expected.target === null || expected.target === target);
  return holds ? prepared : { code: "terms-changed" };
}

/** A commitment made earlier. If the Pool can no longer bear all of its Effort, it gets what can be paid. */
export function recommit(tx: Transaction, task: Task, commitment: Commitment, together: Together): Prepared | Refusal {
  return prepare(tx, task, () => downFrom(commitment), together);
}

/** For an order or a default: the skills that plainly apply, and up to `effort` levels that leave more than `floor`. */
export function commitFor(
  tx: Transaction,
  task: Task,
  { effort, floor } = { effort: 0, floor: 0 },
): Prepared | Refusal {
  const affordable = ({ task: { pool = 0, effort: levels }, assessment }: Plan): boolean =>
    !levels || pool - assessment.price.total > floor;
  return prepare(
    tx,
    task,
    ({ skills }) => downFrom({ ...NO_COMMITMENT, skills: [...skills], effort }),
    null,
    affordable,
  );
}

function downFrom(commitment: Commitment): Commitment[] {
  return Array.from({ length: commitment.effort + 1 }, (_, less) => ({
    ...commitment,
    effort: commitment.effort - less,
  }));
}

/** The first of some commitments that can be made, or why the last cannot. */
function prepare(
  tx: Transaction,
  task: Task,
  candidates: (frame: Frame) => readonly Commitment[],
  together: Together,
  acceptable: (plan: Plan) => boolean = () => true,
): Prepared | Refusal {
  const roller = rollerOf(tx, task.characterId, task.place.sceneId);
  const frame = frameRoll(roller, task.roll);
  if (refused(frame)) return frame;
  let refusal: Refusal = { code: "would-empty-pool", field: "commitment.emptyPool" };
  for (const commitment of candidates(frame)) {
    const plan = planAttempt(roller, frame, commitment, together);
    if (refused(plan)) refusal = plan;
    else if ((plan.empties.length === 0 || commitment.emptyPool) && acceptable(plan))
      return { task, frame, plan, commitment };
  }
  return refusal;
}
