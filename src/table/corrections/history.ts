import type { Command } from "../../contract/game/commands.ts";
import { stepsOf } from "../ledger/steps.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Card, Entry } from "../model/cards.ts";
import type { GameState } from "../model/state.ts";

// The state holds no history. Whoever stores the timeline hands the table the cards since those that are named here.

/**
 * The cards whose past the next change of a game may rewrite: one that the command corrects or reopens, and any whose
 * outcome is in question again. For an ordinary action there are none.
 */
export function revisable(state: GameState, command: Command | null, record: Entry | null): string[] {
  const corrects = command?.name === "void-action" || command?.name === "rerate-task";
  const ids = record && (corrects || command?.name === "intrude-on-task") ? [record.id] : [];
  // A companion's defence is asked for again on the card of its attack.
  if (command?.name === "void-action" && command.body.again && record?.kind === "companion" && record.sourceId)
    ids.push(record.sourceId);
  // Loot that comes back can be handed out again.
  if (corrects && (record?.kind === "inventory" || record?.kind === "stash"))
    ids.push(...record.applied.flatMap((delta) => (delta.kind === "loot-handed" ? delta.lootId : [])));
  if (command?.name === "unseal-task" && record?.kind === "offer") ids.push(record.id);
  if (command?.name === "unseal-task" && command.body.all && record?.kind === "task" && record.offerId)
    ids.push(record.offerId);
  // Whether someone has acted in the present window is told by the cards since it opened.
  const windowId = record && corrects && find(state.fights, record.sceneId)?.windowId;
  if (windowId) ids.push(windowId);

  for (const { kind, entryId, alsoHolds } of listOf(state.decisions)) {
    if (kind !== "reroll" && kind !== "attack-effect" && kind !== "defence" && kind !== "intrusion") continue;
    const card = find(state.open, alsoHolds ?? entryId);
    if (card?.kind === "strike" && card.replaces) ids.push(card.replaces);
    if (card?.kind !== "task") continue;
    if (card.rerated || card.consequences.length > 0 || card.spawned.length > 0) ids.push(card.id);
    if (card.purpose.kind === "defence" && card.purpose.strike.replaces) ids.push(card.purpose.strike.replaces);
  }
  return ids;
}

/** The numbers of an entry's steps. A card that was written before another may have taken a step after it. */
export function stepNumbers(entry: Entry): number[] {
  return stepsOf(entry).map(({ step }) => step);
}

/** The history that some cards need, from a whole timeline that is held in memory. */
export function cardsFrom(entries: readonly Entry[], ids: readonly string[]): Card[] {
  const root = entries.findIndex(({ id }) => ids.includes(id));
  if (root < 0) return [];
  const step = firstStep(entries.slice(root));
  const first = entries.findIndex((entry, index) => index === root || stepNumbers(entry).some((each) => each >= step));
  return entries.slice(first).filter((entry) => entry.kind !== "post");
}

/** The earliest step that can change. It may be another card's: an attack has no step, but its hit does. */
export function firstStep(entries: readonly Entry[]): number {
  return Math.max(
    1,
    entries.flatMap(stepNumbers).reduce((least, step) => Math.min(least, step), Number.POSITIVE_INFINITY),
  );
}
