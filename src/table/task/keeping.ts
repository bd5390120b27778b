import type { Refusal } from "../../contract/common/refusals.ts";
import { decisionsOf } from "../decisions.ts";
import { mayHurt } from "../fight/blows.ts";
import { refused, type Turn } from "../turn.ts";
import { settle } from "./settle.ts";

const KEEP_FIRST: Refusal = { code: "roll-pending" };

/**
 * roll.reroll: a character's next game action means "keep". Should keeping change what that action can be, the player is
 * told to keep first: their page could not foresee it, and would go on offering the same.
 *
 * A refusal undoes the keeping, so none may tell whether a hit would fell its target or get through its Armor. Hence an
 * action that is `aimedAt` such a foe always has to wait.
 */
export function afterKeeping<Made>(
  turn: Turn,
  characterId: string,
  act: () => Made | Refusal,
  aimedAt: readonly string[] = [],
): Made | Refusal {
  const pending = decisionsOf(turn.state, characterId, "reroll", "attack-effect").map(({ entryId }) => entryId);
  if (pending.length === 0) return act();
  const hurt = pending.flatMap((id) => mayHurt(turn.card(id, "task")));
  if (aimedAt.some((id) => hurt.includes(id))) return KEEP_FIRST;

  const done = turn.journal.length;
  const defences = decisionsOf(turn.state, characterId, "defence").length;
  for (const id of pending) settle(turn, turn.card(id, "task"));
  const changed =
    hurt.length > 0 || turn.journal.length > done || decisionsOf(turn.state, characterId, "defence").length > defences;
  const made = act();
  return refused(made) && changed ? KEEP_FIRST : made;
}
