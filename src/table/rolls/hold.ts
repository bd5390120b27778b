import type { Refusal } from "../../contract/common/refusals.ts";
import type { JointKind, Team } from "../../contract/rolls/task.ts";
import type { Participant } from "../../referee/options/action.ts";
import { stillToCome } from "../../referee/options/holding.ts";
import { isHopeless } from "../../referee/rolls/project.ts";
import { reverse } from "../ledger/reverse.ts";
import { listOf } from "../model/by-id.ts";
import type { HeldCard, Place } from "../model/cards.ts";
import { fightIn, participant } from "../model/combatants.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import { alliesAt } from "../model/lookup.ts";
import type { Decision } from "../model/state.ts";
import type { TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { didDamage } from "./card.ts";
import { carryOut } from "./carry-out.ts";
import { type Prepared, recommit } from "./commit.ts";

// A joint action is gathered first and rolled together, so that nobody gets a bonus after seeing a die.

/** Answers with the id of the roll's card, or of the hold's. */
export function rollOrHold(
  tx: Transaction,
  prepared: Prepared,
  team: Team | null,
  applied: readonly Delta[],
): string | Refusal {
  if (prepared.plan.teamwork.holds && team?.kind === "hold") return hold(tx, prepared, team, applied);
  return isHopeless(prepared) ? { code: "hopeless-work" } : rollTogether(tx, prepared, applied).id;
}

function hold(
  tx: Transaction,
  { task, frame, commitment }: Prepared,
  team: Extract<Team, { kind: "hold" }>,
  applied: readonly Delta[],
): string | Refusal {
  const { place, characterId } = task;
  if (!canHold(tx, place, characterId)) return { code: "no-allies", field: "team" };
  const fight = fightIn(tx.state, characterId, place.sceneId);

  const card = tx.add(place, {
    kind: "held",
    characterId,
    for: team.for,
    title: frame.terms.title,
    stat: frame.terms.stat,
    npc: frame.terms.npc,
    ranged: frame.attack?.ranged ?? null,
    helpers: team.helpers,
    reroll: team.reroll,
    status: "open",
    task,
    commitment,
    helpIds: [],
    applied,
  });
  ask(tx, "held", card.id, [characterId], { fight });
  // In a fight the allies are already being waited for.
  if (!fight) ask(tx, "join", card.id, alliesAt(tx.state, place, characterId));
  return card.id;
}

export function canHold(tx: Transaction, place: Place, characterId: string): boolean {
  const here = (id: string): Participant => participant(tx, id, place.sceneId);
  return stillToCome(here(characterId), alliesAt(tx.state, place, characterId).map(here)).length > 0;
}

/** Whether somebody could still join a held roll, if only by a proposal that the GM has yet to rate. */
export function isAwaited(tx: Transaction, { entryId, fightId }: Decision): boolean {
  const { state } = tx;
  const card = tx.card(entryId, "held");
  const joins = (decision: Decision): boolean => {
    const together = decision.kind === "proposal" ? tx.card(decision.entryId, "proposal").together : null;
    return together?.kind === "join" && together.heldId === entryId;
  };
  const asked = fightId === null ? decisionsOn(state, entryId, "join").length > 0 : canHold(tx, card, card.characterId);
  return asked || listOf(state.decisions).some(joins);
}

/** Rolls those who held for this roll, in the order they came, and then this one. */
export function rollTogether(tx: Transaction, prepared: Prepared, applied: readonly Delta[]): TaskCard {
  // All are planned before any die, so that all roll even if the foe falls to the first.
  const ready = prepared.plan.teamwork.partners
    .map(({ id }) => tx.card(id, "held"))
    .flatMap((card) => take(tx, card, card.for) ?? []);
  const partners = ready.map((partner) => rollHeld(tx, partner));
  const partnerDamaged = partners.some(
    (card) => card.purpose.kind === "attack" && card.purpose.team === "pincer" && didDamage(card),
  );
  return carryOut(tx, prepared, { applied, partnerDamaged });
}

/** Rolls a held roll with whatever help it has by now. If its own player is `present`, they are asked about a reroll. */
export function release(tx: Transaction, card: HeldCard, present = false): string | null {
  const taken = take(tx, card, null);
  if (!taken) return null;
  return (present ? carryOut(tx, taken.prepared, { applied: card.applied }) : rollHeld(tx, taken)).id;
}

export function canStillRoll(tx: Transaction, card: HeldCard): boolean {
  return !refused(asReleased(tx, card, null));
}

export function hasItsHelpers(tx: Transaction, card: HeldCard): boolean {
  const prepared = asReleased(tx, card, null);
  return !refused(prepared) && prepared.plan.teamwork.help.length >= card.helpers;
}

function asReleased(
  tx: Transaction,
  { task, commitment, helpIds }: HeldCard,
  joint: JointKind | null,
): Prepared | Refusal {
  return recommit(tx, task, commitment, { kind: "released", with: joint, helpIds });
}

/** A hold that can no longer be rolled, as when its target has fallen, gives the action back. */
export function lapse(tx: Transaction, card: HeldCard): void {
  close(tx, ...decisionsOn(tx.state, card.id));
  tx.write({ ...card, status: "lapsed" });
  reverse(tx, card.applied);
}

interface Taken {
  readonly card: HeldCard;
  readonly prepared: Prepared;
}

function take(tx: Transaction, card: HeldCard, joint: JointKind | null): Taken | null {
  const prepared = asReleased(tx, card, joint);
  if (refused(prepared) || isHopeless(prepared)) {
    lapse(tx, card);
    return null;
  }
  close(tx, ...decisionsOn(tx.state, card.id));
  tx.write({ ...card, status: "rolled" });
  return { card, prepared };
}

function rollHeld(tx: Transaction, { card, prepared }: Taken): TaskCard {
  return tx.as(card.by, () => carryOut(tx, prepared, { applied: card.applied, advance: { reroll: card.reroll } }));
}
