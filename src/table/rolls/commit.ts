import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import { conditionsNamed } from "../../referee/effects/running.ts";
import { expectation, NO_COMMITMENT, type Plan, planAttempt } from "../../referee/rolls/attempt.ts";
import { frameRoll } from "../../referee/rolls/frame.ts";
import type { Frame, Roller, Together } from "../../referee/rolls/roll.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { get, listOf } from "../model/by-id.ts";
import { combatantOf, combatantsOf } from "../model/combatants.ts";
import type { GameState, Npc } from "../model/state.ts";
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

/**
 * What a roll is planned from: the character, their scene, the characters and NPCs that are `named`, the fights of all
 * those, and the held rolls. It is all as the character's player sees it, even where that player is the GM.
 */
export function rollerOf(
  { state, features }: Transaction,
  characterId: string,
  sceneId: string,
  named: readonly string[] = [],
): Roller {
  const { memberId, sheet } = get(state.characters, characterId);
  const ids = [characterId, ...named];
  const view = viewGame(
    features.cards,
    state,
    { ...viewerOf(state, memberId), gm: false },
    {
      scenes: [sceneId],
      characters: ids,
      npcs: ids,
      fights: [sceneId, ...ids.flatMap((id) => combatantOf(state, id)?.sceneId ?? [])],
      decisions: listOf(state.decisions)
        .filter(({ kind }) => kind === "held")
        .map(({ id }) => id),
    },
  );
  const character = view.characters.find(({ id }) => id === characterId);
  if (!character) throw new Error(`${characterId} is hidden from its own player`);
  return { view, sceneId, character: { ...character, sheet } };
}

/** The other characters and the NPCs that a roll's plan looks up. */
function namedBy(state: GameState, { roll, characterId, place }: Task): readonly string[] {
  switch (roll.kind) {
    case "task":
      return roll.terms.npc ? [roll.terms.npc.id] : [];
    case "attack":
      return [...roll.attack.targetIds, ...namedByHelpers(state, characterId)];
    case "initiative":
      return combatantsOf(state, place.sceneId).map(({ id }) => id);
    case "intercept":
    case "draw":
    case "chase":
      return [roll.npcId];
    case "defence":
    case "craft":
    case "first-aid":
      return [];
  }
}

const firstWordOf = remembered(({ name }: Npc): string => wordsOf(name)[0] ?? "");

/** team.help: a helper's words may name any NPC, and then the help is not for an attack on another. */
function namedByHelpers({ characters, npcs }: GameState, characterId: string): string[] {
  const help = conditionsNamed(get(characters, characterId).effects, "helped");
  const words = new Set(help.flatMap(({ effect }) => wordsOf(effect.note ?? "")));
  return words.size === 0
    ? []
    : listOf(npcs)
        .filter((npc) => words.has(firstWordOf(npc)))
        .map(({ id }) => id);
}

/** A commitment made now, which must be what its preview showed. */
export function commit(tx: Transaction, task: Task, commitment: Commitment, together: Together): Prepared | Refusal {
  const prepared = prepare(tx, task, [commitment], together);
  if (refused(prepared) || !commitment.expected) return prepared;
  const { cost, steps, target } = expectation(prepared.plan, prepared.frame);
  const { expected } = commitment;
  const holds =
    expected.cost === cost && expected.steps === steps && (expected.target === null || expected.target === target);
  return holds ? prepared : { code: "terms-changed" };
}

/** A commitment made earlier. If the Pool can no longer bear all of its Effort, it gets what can be paid. */
export function recommit(tx: Transaction, task: Task, commitment: Commitment, together: Together): Prepared | Refusal {
  return prepare(tx, task, downFrom(commitment), together);
}

/** For an order or a default: what counts by itself, and up to `effort` levels that leave more than `floor`. */
export function commitFor(
  tx: Transaction,
  task: Task,
  { effort, floor } = { effort: 0, floor: 0 },
): Prepared | Refusal {
  const affordable = ({ task: { pool = 0, effort: levels }, assessment }: Plan): boolean =>
    !levels || pool - assessment.price.total > floor;
  return prepare(tx, task, downFrom({ ...NO_COMMITMENT, effort }), null, affordable);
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
  candidates: readonly Commitment[],
  together: Together,
  acceptable: (plan: Plan) => boolean = () => true,
): Prepared | Refusal {
  const roller = rollerOf(tx, task.characterId, task.place.sceneId, namedBy(tx.state, task));
  const frame = frameRoll(roller, task.roll);
  if (refused(frame)) return frame;
  let refusal: Refusal = { code: "would-empty-pool", field: "commitment.emptyPool" };
  for (const commitment of candidates) {
    const plan = planAttempt(roller, frame, commitment, together);
    if (refused(plan)) refusal = plan;
    else if ((plan.empties.length === 0 || commitment.emptyPool) && acceptable(plan))
      return { task, frame, plan, commitment };
  }
  return refusal;
}
