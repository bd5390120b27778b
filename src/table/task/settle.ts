import { invitesReroll } from "../../rules/index.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import type { TaskCard } from "../entry.ts";
import { net, shift } from "../ledger.ts";
import type { Turn } from "../turn.ts";
import { writeTask } from "./record.ts";

/** roll.reroll: never on a roll made by a default. */
export function mayReroll(card: TaskCard): boolean {
  return !card.byDefault && invitesReroll(card.result, card.terms.sealed);
}

/** After a die: either the player is asked "keep or reroll" and the consequences wait, or they follow now. */
export function conclude(turn: Turn, card: TaskCard): TaskCard {
  if (!mayReroll(card)) return settle(turn, card);
  if (decisionsOn(turn.state, card.id, "reroll").length === 0) ask(turn, "reroll", card.id, [card.characterId]);
  return writeTask(turn, card);
}

/** The die is final, and its consequences follow. Settling a card again brings them in line with its new result. */
export function settle(turn: Turn, card: TaskCard): TaskCard {
  close(turn, ...decisionsOn(turn.state, card.id, "reroll", "ally-reroll"));
  const { characterId, result } = card;

  // cost.pool: an emptied Pool counts for damage.track only now, since a rerolled 20 would have filled it again.
  const stepped = shift(turn, characterId, "track", Number(card.emptied) - net(card.applied, characterId, "track"));
  const track = card.emptied ? (card.track ?? turn.sheet(characterId).track) : null;

  const earned = [
    ...earn(turn, card, "effect", result.effect !== null, [characterId]),
    ...earn(turn, card, "free-intrusion", result.intrusion, []),
  ];
  return writeTask(turn, { ...card, track, earned, applied: [...card.applied, ...stepped] });
}

/** A character's next game action means "keep". */
export function keepOpenRolls(turn: Turn, characterId: string): void {
  for (const { kind, characterIds, entryId } of Object.values(turn.state.decisions)) {
    if (kind === "reroll" && characterIds.includes(characterId)) settle(turn, turn.card(entryId, "task"));
  }
}

/** roll.effect, roll.one: asks once if it is due, and withdraws the question if it no longer is. */
function earn(
  turn: Turn,
  card: TaskCard,
  kind: TaskCard["earned"][number],
  due: boolean,
  owners: readonly string[],
): TaskCard["earned"] {
  const had = card.earned.includes(kind);
  if (due) {
    if (!had) ask(turn, kind, card.id, owners);
    return [kind];
  }
  const unanswered = decisionsOn(turn.state, card.id, kind);
  close(turn, ...unanswered);
  return had && unanswered.length === 0 ? [kind] : [];
}
