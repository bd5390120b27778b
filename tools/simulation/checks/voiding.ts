import { deepStrictEqual } from "node:assert";
import { canVoid } from "../../../src/referee/options/entries.ts";
import type { Entry, GameState } from "../../../src/table/index.ts";
import { gmOf, type Step, type Table } from "../model/table.ts";
import { WORDS } from "../moves/samples.ts";
import { byId } from "./state.ts";

/** The latest action: its cards and those of all that it set off, in the order that they were touched, and the state before it. */
export interface LatestAction {
  readonly before: GameState;
  readonly cardIds: readonly string[];
}

/** Changing one of these does not continue an earlier action. An offer that is a returned proposal is the exception. */
const ANSWERED: readonly Entry["kind"][] = ["offer", "strike", "project", "loot"];

/** The latest action after a step, which may continue it, as a reroll does. Null after a step that cannot be voided. */
export function latestAction(
  action: LatestAction | null,
  { cause, before, result: { added, changed } }: Step,
): LatestAction | null {
  // It changes the card of a use, but what players have been told cannot be taken back.
  if (cause === "reveal-item") return null;
  if (
    added.length + changed.length === 0 ||
    !added.every((card) => canVoid(card) || (card.kind === "stash" && card.echo))
  )
    return null;
  const cardIds = added.map(({ id }) => id);
  const earlier = changed.filter(
    (card) => !ANSWERED.includes(card.kind) || ("returned" in card && card.returned !== null),
  );
  if (earlier.length === 0) return added.length > 0 ? { before, cardIds } : null;
  return action && earlier.every(({ id }) => action.cardIds.includes(id))
    ? { before: action.before, cardIds: [...action.cardIds, ...earlier.map(({ id }) => id), ...cardIds] }
    : null;
}

/**
 * Voids the action on a copy of the game, which must then hold what it held before. Answers false if nothing could be
 * compared, because a standing order or a default used what the void gave back.
 */
export function checkVoiding(table: Table, { before, cardIds }: LatestAction): boolean {
  const trial = table.fork();
  for (const entryId of cardIds.toReversed()) {
    const card = trial.entry(entryId);
    if (!card || !canVoid(card)) continue;
    // A decision can be answered after its scene has closed. To correct what came of it, the GM opens the scene again.
    if ((trial.state.scenes[card.sceneId]?.status ?? "open") !== "open")
      trial.insist(gmOf(trial.state), { name: "set-scene-status", input: { sceneId: card.sceneId, status: "open" } });
    const { result } = trial.insist(gmOf(trial.state), { name: "void-action", input: { entryId, reason: WORDS } });
    if (result.added.length > 1) return false;
  }
  deepStrictEqual({ afterVoiding: holdings(trial.state, before) }, { afterVoiding: holdings(before, trial.state) });
  deepStrictEqual({ stashAfterVoiding: stashed(trial.state) }, { stashAfterVoiding: stashed(before) });
  return true;
}

function stashed({ stash }: GameState): object {
  const { items = [], gear = [], money = 0 } = stash ?? {};
  return { items: byId(items), gear: gear.toSorted((a, b) => a.name.localeCompare(b.name)), money };
}

/** Sheets with their money and XP, items, health and effects, of those who are in both states. */
function holdings({ characters, npcs }: GameState, other: GameState): object[] {
  return [...Object.values(characters), ...byId(Object.values(npcs))]
    .filter(({ id }) => other.characters[id] ?? other.npcs[id])
    .map((holder) => ({
      id: holder.id,
      ...("sheet" in holder ? belongings(holder) : { health: holder.health }),
      effects: byId(holder.effects),
    }));
}

/** Sorted, because what a void gives back goes to the end of its list. */
function belongings({ sheet, items }: GameState["characters"][string]): object {
  const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
  return {
    sheet: { ...sheet, gear: sheet.gear.toSorted(byName), skills: sheet.skills.toSorted(byName) },
    items: byId(items),
  };
}
