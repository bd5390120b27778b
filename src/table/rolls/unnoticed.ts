import { LIMITS } from "../../contract/common/limits.ts";
import { isSpentBy, whatBears } from "../../referee/effects/bearing.ts";
import { assessTask } from "../../rules/index.ts";
import { endEffects } from "../ledger/effects.ts";
import { isSecret } from "../model/bearer.ts";
import type { Terms } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import { get } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import type { Prepared } from "./commit.ts";

/**
 * character.cypher: what runs on a character unbeknown to their player is in no plan. It joins the roll as one of the
 * GM's secret circumstances, with the steps that the caps leave it, and is spent if it was good for one roll.
 */
export function withUnnoticed(
  tx: Transaction,
  { task, frame, plan }: Prepared,
  terms: Terms,
): { terms: Terms; spent: Delta[] } {
  const character = get(tx.state.characters, task.characterId);
  const secret = character.effects.filter((held) => isSecret(character, held));
  // A retry comes with the circumstances of the failed roll.
  const rated = terms.circumstances.filter((circumstance) => !("ofEffects" in circumstance));
  if (secret.length === 0) return { terms: { ...terms, circumstances: rated }, spent: [] };

  const modifiers = whatBears(secret, frame.occasion);
  const whole = assessTask({ ...plan.task, modifiers: [...(plan.task.modifiers ?? []), ...modifiers] });
  const by = whole.outcome === "refused" ? 0 : whole.steps - plan.assessment.steps;
  const label = [...new Set(modifiers.map(({ source }) => source))].join(", ").slice(0, LIMITS.name);
  const own = { label, steps: Math.min(LIMITS.steps, Math.max(-LIMITS.steps, by)), secret: true, ofEffects: true };
  return {
    terms: { ...terms, circumstances: by === 0 ? rated : [...rated, own] },
    spent: endEffects(tx, character.id, (held) => secret.includes(held) && isSpentBy(held, frame.occasion)),
  };
}
