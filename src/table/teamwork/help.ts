import type { Refusal } from "../../contract/common/refusals.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import type { SkillLevel } from "../../rules/index.ts";
import { effectsOn, endEffects, startEffect } from "../ledger/effects.ts";
import type { Card, HeldCard, Place } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import { decisionsOf, decisionsOn, excuse } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { HeldEffect } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { canSee, type Viewer } from "../model/viewer.ts";
import { hasItsHelpers, release } from "../rolls/hold.ts";

// team.help, from a character or a companion. It may come before the ally's roll, or in answer to one that they hold.

export function holdAwaitingHelp(
  tx: Transaction,
  actor: Viewer,
  allyId: string,
  sceneId: string,
): HeldCard | undefined | Refusal {
  const held = decisionsOf(tx.state, allyId, "held")
    .map(({ entryId }) => tx.card(entryId, "held"))
    .find((card) => card.sceneId === sceneId && canSee(tx.state, actor, card));
  return held && held.for !== "help" ? { code: "second-teamwork", field: "allyId" } : held;
}

interface Help {
  readonly helper: { readonly id: string; readonly name: string; readonly skill: SkillLevel };
  readonly allyId: string;
  readonly task: string;
  readonly held: HeldCard | undefined;
}

/** `tell` writes the helper's card, which comes before that of a roll which the help releases. Answers with its id. */
export function giveHelp(
  tx: Transaction,
  place: Place,
  { helper, allyId, task, held }: Help,
  tell: (given: readonly Delta[]) => Card,
): string {
  const turns = fightIn(tx.state, allyId, place.sceneId) ? 1 : null;
  const helped = fromCondition("helped", { turns, note: task, helper });
  const isMine = ({ effect }: HeldEffect): boolean => effect.kind === "condition" && effect.helper?.id === helper.id;
  const { id } = tell([...endEffects(tx, allyId, isMine), ...startEffect(tx, place, allyId, helped)]);
  if (!held) return id;
  for (const asked of decisionsOn(tx.state, held.id, "join")) excuse(tx, asked, helper.id);
  const given = effectsOn(tx, allyId).filter(isMine);
  const answered = tx.write({ ...held, helpIds: [...held.helpIds, ...given.map((each) => each.id)] });
  if (hasItsHelpers(tx, answered)) release(tx, answered);
  return id;
}
