import { restore, succeeded } from "../../rules/index.ts";
import { close, decisionsOn } from "../decisions.ts";
import { attackFollows, contestFollows, defenceFollows } from "../fight/blows.ts";
import { chaseFollows, drawFollows, initiativeFollows, interceptFollows } from "../fight/positions.ts";
import { setVitals } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { reverse } from "../ledger/reverse.ts";
import { setUnderstood } from "../ledger/understanding.ts";
import type { Turn } from "../turn.ts";
import { craftFollows } from "../workshop/outcome.ts";
import { movementFollows } from "../world/movement.ts";
import type { TaskCard } from "./card.ts";
import { deviceOf } from "./record.ts";

/** What an outcome did. `again` is true if a card that an earlier outcome gave rise to has been answered, and stands. */
export type Followed = Partial<Pick<TaskCard, "purpose" | "consequences" | "spawned">>;

/** Applies what follows from a settled roll. If it was settled before with another outcome, that is undone first. */
export function withConsequences(turn: Turn, card: TaskCard): TaskCard {
  // Nothing follows from a sealed task until it is unsealed, or that would give its outcome away.
  const outcomes = [card.result, ...card.hits].map(({ outcome, damage }) => [succeeded(outcome), damage]);
  const verdict = JSON.stringify(card.terms.sealed ? "sealed" : outcomes);
  if (verdict === card.verdict) return card;
  const standing = card.verdict === null ? card.spawned : undoConsequences(turn, card);
  const { spawned = [], ...followed } = follow(turn, card, card.verdict !== null && standing.length > 0);
  return { ...card, consequences: [], ...followed, spawned: [...standing, ...spawned], verdict };
}

/** Answers with the cards that it gave rise to and that stand, since they have been answered. */
export function undoConsequences(turn: Turn, card: TaskCard): string[] {
  reverse(turn, card.consequences);
  return card.spawned.filter((id) => {
    const waiting = decisionsOn(turn.state, id);
    const spawned = turn.entry(id);
    if (waiting.length === 0 || !spawned || spawned.kind === "post") return true;
    close(turn, ...waiting);
    turn.write({ ...spawned, voided: true });
    return false;
  });
}

function taskFollows(turn: Turn, card: TaskCard): readonly Delta[] {
  const deviceId = card.terms.action?.kind === "identify" && deviceOf(card.terms);
  return deviceId ? setUnderstood(turn, card.characterId, deviceId, true) : movementFollows(turn, card);
}

function follow(turn: Turn, card: TaskCard, again: boolean): Followed {
  const { purpose } = card;
  const success = succeeded(card.result.outcome);
  switch (purpose.kind) {
    case "task":
      return success && !card.terms.sealed ? { consequences: taskFollows(turn, card) } : {};
    case "attack":
      return attackFollows(turn, card, purpose);
    case "craft":
      return craftFollows(turn, card, purpose, success);
    case "contest":
      return success && !again ? contestFollows(turn, card, purpose) : {};
    case "defence":
      return defenceFollows(turn, card, purpose, again);
    case "initiative":
      return initiativeFollows(turn, card, success);
    case "intercept":
      return success || again ? {} : interceptFollows(turn, card, purpose.intents);
    case "draw":
      return success ? drawFollows(turn, card, purpose.strikeId) : {};
    case "chase":
      return success ? chaseFollows(turn, card, purpose.goal) : {};
    case "first-aid": {
      const patient = turn.sheet(purpose.patient.id);
      const healed = restore(patient, patient.maxPools, { [purpose.stat]: success ? purpose.points : 0 });
      const restored = healed.pools[purpose.stat] - patient.pools[purpose.stat];
      return { purpose: { ...purpose, restored }, consequences: setVitals(turn, purpose.patient.id, healed) };
    }
  }
}
