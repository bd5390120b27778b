import type { Shift } from "../../contract/corrections/cards.ts";
import { conditionOf } from "../../referee/effects/running.ts";
import { same } from "../../referee/text/same.ts";
import { STATS, TRACK } from "../../rules/index.ts";
import { stateBefore } from "../fights/departed.ts";
import { find } from "../model/by-id.ts";
import type { Card, CorrectionCard, Place } from "../model/cards.ts";
import { combatantIn, combatantOf, combatantsOf } from "../model/combatants.ts";
import { kindOf } from "../model/feature.ts";
import { type Character, type GameState, type HeldEffect, holder } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { overflowOf, reversalsOf } from "./reversals.ts";

type Report = Pick<CorrectionCard, "tool" | "reason"> &
  Partial<Pick<CorrectionCard, "outcome" | "difficulty" | "hides">>;

/**
 * Writes down how the game stood before this transaction and how it stands now, and what could not follow. A correction stays
 * visible to those who saw the original, so its card goes to the same scene and audience.
 */
export function report(tx: Transaction, corrected: Card, details: Report): string {
  const { state, journal } = tx;
  const before = stateBefore(tx, corrected.id);
  const touched = [...new Set(journal.flatMap((delta) => ("holderId" in delta ? [delta.holderId] : [])))];
  const effects = touched.flatMap((id) => [
    ...lostEffects(before, state, id).map((held) => ({ ...held, holderId: id, ended: true })),
    ...lostEffects(state, before, id).map((held) => ({ ...held, holderId: id, ended: false })),
  ]);
  const labels = (gone: boolean): string[] =>
    [...new Map(effects.map((held) => [held.id, held])).values()].flatMap((held) =>
      !conditionOf(held) && held.secretOf === undefined && held.ended === gone ? (held.effect.label ?? []) : [],
    );
  return tx.add(corrected, {
    kind: "correction",
    target: targetOf(tx, corrected),
    outcome: null,
    difficulty: null,
    hides: { outcome: false, difficulty: false },
    shifts: Object.values(state.characters).flatMap((character) => shiftsOf(tx, character)),
    reversals: reversalsOf(tx, corrected),
    health: healthOf(tx, before, corrected),
    foes: npcLines(tx, corrected),
    conditions: effects.flatMap(({ holderId: id, effect, ended, place }) => {
      if (effect.kind !== "condition" || effect.name === "named") return [];
      const name = find(state.characters, id)?.sheet.name ?? find(state.npcs, id)?.name ?? "";
      return [{ holder: { id, name }, kind: effect.name, ended, elsewhere: !isWithin(corrected, place) }];
    }),
    clock: state.clock === before.clock ? null : { from: before.clock, to: state.clock },
    dependents: dependentsOf(tx, corrected),
    actionsReturned: Object.keys(state.characters).filter((id) => actionsOf(state, id) > actionsOf(before, id)),
    actionsTaken: Object.keys(state.characters).filter((id) => actionsOf(state, id) < actionsOf(before, id)),
    modifiersEnded: labels(true),
    modifiersRestored: labels(false),
    ...details,
  }).id;
}

function actionsOf({ decisions }: GameState, characterId: string): number {
  return Object.values(decisions).filter(
    ({ kind, characterIds }) => kind === "action" && characterIds.includes(characterId),
  ).length;
}

/** One line for each number that moved, or was meant to and could not. */
function shiftsOf(tx: Transaction, { id: characterId, sheet }: Character): Shift[] {
  const was = find(tx.opening.characters, characterId)?.sheet ?? sheet;
  const line = (what: Shift["what"], from: number, to: number, missed: number): Shift[] =>
    from === to && missed === 0 ? [] : [{ characterId, what, amount: to - from, missed, from, to }];
  const short = (what: Shift["what"]): number =>
    tx.missed.reduce(
      (sum, miss) => sum + (miss.characterId === characterId && miss.what === what ? miss.amount : 0),
      0,
    );
  return [
    ...STATS.flatMap((stat) => line(stat, was.pools[stat], sheet.pools[stat], overflowOf(tx, characterId, stat))),
    ...line("track", TRACK.indexOf(was.track), TRACK.indexOf(sheet.track), 0),
    ...line("xp", was.xp, sheet.xp, short("xp")),
    ...line("money", was.money, sheet.money, short("money")),
  ];
}

function healthOf({ state, replayed }: Transaction, before: GameState, { sceneId }: Place): CorrectionCard["health"] {
  return Object.values(state.npcs).flatMap(({ id, name, health: to, healthRevealed, known, sightings: [latest] }) => {
    const from = find(before.npcs, id)?.health ?? to;
    if (from === to && !replayed.has(id)) return [];
    const now = from > 0 === to > 0 ? null : to === 0 ? "fallen" : "standing";
    const elsewhere = !known || (latest.sceneId !== state.logId && latest.sceneId !== sceneId);
    return [{ npc: { id, name }, amount: to - from, from, to, now, revealed: healthRevealed, elsewhere }];
  });
}

/** Only what has happened in the corrected card's scene, where all see it. */
function npcLines(tx: Transaction, { sceneId }: Place): CorrectionCard["foes"] {
  const stands = (card: Card): boolean => card.sceneId === sceneId && !card.voided;
  const [earlier, cards] = [tx.history.filter(stands), tx.cards().filter(stands)];
  const ids = new Set([...combatantsOf(tx.state, sceneId).map(({ id }) => id), ...tx.replayed]);
  const npcs = [...ids].flatMap((id) => find(tx.state.npcs, id) ?? []);
  return npcs.flatMap(({ id, name, known }) => {
    const [was, now] = [combatantOf(tx.opening, id), combatantIn(tx.state, id, sceneId)];
    const changes: CorrectionCard["foes"][number]["what"][] = [];
    if (was && now && !same(was, now))
      changes.push(was.status === now.status ? "moved" : now.status === "fighting" ? "fighting" : "gone");
    if (tx.replayed.has(id) && actsFallen(cards, id) > actsFallen(earlier, id)) changes.push("acted");
    return known ? changes.map((what) => ({ npc: { id, name }, what })) : [];
  });
}

/** How many things an NPC declares after the card that last fells it. */
function actsFallen(cards: readonly Card[], npcId: string): number {
  const fall = cards.findLastIndex(
    (card) =>
      (card.kind === "task" &&
        card.purpose.kind === "attack" &&
        card.purpose.targets.some(({ npc, felled }) => felled && npc.id === npcId)) ||
      (card.kind === "deed" && card.deed.kind === "clash" && card.deed.felled && card.deed.target.id === npcId),
  );
  const acts = (card: Card): boolean =>
    card.kind === "strike"
      ? card.attacker.id === npcId && !card.follows
      : card.kind === "deed" && card.npcs.some(({ id }) => id === npcId);
  return fall < 0 ? 0 : cards.slice(fall + 1).filter(acts).length;
}

/** Whether everyone who can read the first place can read the second. */
function isWithin(seen: Place, { sceneId, audience }: Place): boolean {
  if (seen.sceneId !== sceneId) return false;
  return (
    audience === "everyone" || (seen.audience !== "everyone" && seen.audience.every((id) => audience.includes(id)))
  );
}

/** What a holder has in the first state and not in the second. One condition is as good as another of its name. */
function lostEffects(from: GameState, to: GameState, holderId: string): HeldEffect[] {
  const key = (held: HeldEffect): string => conditionOf(held) ?? held.id;
  const kept = new Set(holder(to, holderId)?.effects.map(key));
  return holder(from, holderId)?.effects.filter((held) => !kept.has(key(held))) ?? [];
}

/** The rolls, hits and deeds that went with it or came back. */
function dependentsOf(tx: Transaction, corrected: Card): CorrectionCard["dependents"] {
  return tx.history.flatMap((was) => {
    const now = tx.entry(was.id);
    if (was.id === corrected.id || !now || now.kind === "post" || now.voided === was.voided) return [];
    const done = now.kind === "task" || now.kind === "deed" || (now.kind === "hit" && now.status !== "withheld");
    return done && isWithin(corrected, now) ? [{ ...targetOf(tx, now), voided: now.voided }] : [];
  });
}

function targetOf(tx: Transaction, card: Card): CorrectionCard["target"] {
  return {
    id: card.id,
    kind: card.kind,
    title: kindOf(tx.features.cards, card).title?.(card) ?? "",
    characterId: "characterId" in card ? card.characterId : null,
  };
}
