import type { Refusal } from "../../contract/common/refusals.ts";
import type { JointKind, Team } from "../../contract/rolls/task.ts";
import { isHopeless } from "../../referee/rolls/project.ts";
import { ask, close, decisionsOf, decisionsOn } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { didDamage } from "../fight/blows.ts";
import type { HeldCard } from "../fight/cards.ts";
import type { Delta } from "../ledger/delta.ts";
import { reverse } from "../ledger/reverse.ts";
import { alliesAt } from "../lookup.ts";
import { type Decision, fightIn, type GameState } from "../state.ts";
import type { TaskCard } from "../task/card.ts";
import { carryOut } from "../task/carry-out.ts";
import { type Prepared, recommit } from "../task/commit.ts";
import { refused, type Turn } from "../turn.ts";

// A joint action is gathered first and rolled together, so that nobody gets a bonus after seeing a die.

/** Answers with the id of the roll's card, or of the hold's. */
export function rollOrHold(
  turn: Turn,
  prepared: Prepared,
  team: Team | null,
  applied: readonly Delta[],
): string | Refusal {
  if (prepared.plan.teamwork.holds && team?.kind === "hold") return hold(turn, prepared, team, applied);
  return isHopeless(prepared) ? { code: "hopeless-work" } : rollTogether(turn, prepared, applied).id;
}

function hold(
  turn: Turn,
  { task, frame, commitment }: Prepared,
  team: Extract<Team, { kind: "hold" }>,
  applied: readonly Delta[],
): string | Refusal {
  const { place, characterId } = task;
  if (!canHold(turn.state, place, characterId)) return { code: "no-allies", field: "team" };
  const fight = fightIn(turn.state, characterId, place.sceneId);

  const card = turn.write<HeldCard>({
    ...turn.stamp(place),
    kind: "held",
    voided: false,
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
  ask(turn, "held", card.id, [characterId], { fight });
  // In a fight the allies are already being waited for.
  if (!fight) ask(turn, "join", card.id, alliesAt(turn.state, place, characterId));
  return card.id;
}

export function canHold(state: GameState, place: Place, characterId: string): boolean {
  const fight = fightIn(state, characterId, place.sceneId);
  const allies = alliesAt(state, place, characterId);
  return fight ? anyoneCanStillAct(state, allies, fight.id) : allies.length > 0;
}

/** Whether somebody could still join a held roll, if only by a proposal that the GM has yet to rate. */
export function isAwaited(turn: Turn, { entryId, fightId }: Decision): boolean {
  const { state } = turn;
  const card = turn.card(entryId, "held");
  const joins = (decision: Decision): boolean => {
    const together = decision.kind === "proposal" ? turn.card(decision.entryId, "proposal").together : null;
    return together?.kind === "join" && together.heldId === entryId;
  };
  const asked =
    fightId === null
      ? decisionsOn(state, entryId, "join").length > 0
      : anyoneCanStillAct(state, alliesAt(state, card, card.characterId), fightId);
  return asked || Object.values(state.decisions).some(joins);
}

function anyoneCanStillAct(state: GameState, characterIds: readonly string[], fightId: string): boolean {
  return characterIds
    .flatMap((id) => decisionsOf(state, id, "action", "initiative"))
    .some((decision) => decision.fightId === fightId);
}

/** Rolls those who held for this roll, in the order they came, and then this one. */
export function rollTogether(turn: Turn, prepared: Prepared, applied: readonly Delta[]): TaskCard {
  // All are planned before any die, so that all roll even if the foe falls to the first.
  const ready = prepared.plan.teamwork.partners
    .map(({ id }) => turn.card(id, "held"))
    .flatMap((card) => take(turn, card, card.for) ?? []);
  const partners = ready.map((partner) => rollHeld(turn, partner));
  const partnerDamaged = partners.some(
    (card) => card.purpose.kind === "attack" && card.purpose.team === "pincer" && didDamage(card),
  );
  return carryOut(turn, prepared, { applied, partnerDamaged });
}

/** Rolls a held roll with whatever help it has by now. If its own player is `present`, they are asked about a reroll. */
export function release(turn: Turn, card: HeldCard, present = false): string | null {
  const taken = take(turn, card, null);
  if (!taken) return null;
  return (present ? carryOut(turn, taken.prepared, { applied: card.applied }) : rollHeld(turn, taken)).id;
}

export function canStillRoll(turn: Turn, card: HeldCard): boolean {
  return !refused(asReleased(turn, card, null));
}

export function hasItsHelpers(turn: Turn, card: HeldCard): boolean {
  const prepared = asReleased(turn, card, null);
  return !refused(prepared) && prepared.plan.teamwork.help.length >= card.helpers;
}

function asReleased(turn: Turn, { task, commitment, helpIds }: HeldCard, joint: JointKind | null): Prepared | Refusal {
  return recommit(turn, task, commitment, { kind: "released", with: joint, helpIds });
}

/** A hold that can no longer be rolled, as when its target has fallen, gives the action back. */
export function lapse(turn: Turn, card: HeldCard): void {
  close(turn, ...decisionsOn(turn.state, card.id));
  turn.write({ ...card, status: "lapsed" });
  reverse(turn, card.applied);
}

interface Taken {
  readonly card: HeldCard;
  readonly prepared: Prepared;
}

function take(turn: Turn, card: HeldCard, joint: JointKind | null): Taken | null {
  const prepared = asReleased(turn, card, joint);
  if (refused(prepared) || isHopeless(prepared)) {
    lapse(turn, card);
    return null;
  }
  close(turn, ...decisionsOn(turn.state, card.id));
  turn.write({ ...card, status: "rolled" });
  return { card, prepared };
}

function rollHeld(turn: Turn, { card, prepared }: Taken): TaskCard {
  return turn.as(card.by, () => carryOut(turn, prepared, { applied: card.applied, advance: { reroll: card.reroll } }));
}
