import { succeeded } from "../../../src/rules/index.ts";
import type { Step } from "../model/table.ts";

/** The story holds an outcome that was written ahead only while its result stands, and is told for every final one. */
export function checkOutcomes({ result }: Step): void {
  const { state, added, changed, deleted, earlier = [] } = result;
  for (const card of [...added, ...changed]) {
    if (card.kind !== "task" || !card.outcomes) continue;
    const { id, posted, outcomes } = card;
    const side = succeeded(card.result.outcome) ? "success" : "failure";
    const final = !card.voided && !card.reopened && !card.terms.sealed;
    const stands = final && outcomes[side] !== "";
    const asked = Object.values(state.decisions).some(
      ({ kind, entryId, alsoHolds }) => (kind === "reroll" && entryId === id) || alsoHolds === id,
    );
    if (posted ? !stands || posted.side !== side : stands && !asked)
      throw new Error(`The task ${id} has posted ${posted?.side ?? "nothing"}, which its result does not call for`);
    const earned = final && side === "success" && outcomes.reveal !== undefined;
    if (card.revealed ? !earned : earned && !asked)
      throw new Error(`What the task ${id} has revealed is not what its result calls for`);
    const old = earlier.find((each) => each.id === id);
    const oldId = old?.kind === "task" ? old.posted?.id : undefined;
    if (oldId && oldId !== posted?.id && !deleted.some((post) => post.id === oldId))
      throw new Error(`The task ${id} leaves its old outcome in the story`);
  }
}
