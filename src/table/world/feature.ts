import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { WORLD_CARDS } from "../../contract/world/cards.ts";
import type { WORLD_COMMANDS } from "../../contract/world/commands.ts";
import { planJourney, surroundingsOf } from "../../referee/rolls/surroundings.ts";
import { DAYS_PER_YEAR, MINUTES_PER_DAY } from "../../rules/index.ts";
import { note } from "../ledger/apply.ts";
import { passMinutes } from "../ledger/effects.ts";
import { ruling } from "../ledger/ruling.ts";
import { spendTime } from "../ledger/time.ts";
import { get } from "../model/by-id.ts";
import { fightOf } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Feature } from "../model/feature.ts";
import { approvedCharacter, checkCharacters, placeAmong, placeAs } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { manoeuvreCard } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";
import { pick } from "../view/entry.ts";

export const WORLD: Feature<typeof WORLD_COMMANDS, typeof WORLD_CARDS> = {
  handlers: {
    "set-clock": (tx, _actor, { clock }) => showTime(tx, clock, []),
    "pass-time": (tx, actor, { characterIds, moveClock }) => passTime(tx, actor, characterIds, moveClock),
    /** One character's own gravity, as when magnetism pulls at all the metal they carry. */
    "set-gravity"(tx, actor, { characterId, gravity }) {
      const character = approvedCharacter(tx, actor, characterId);
      if (refused(character)) return character;
      if (character.gravity === gravity) return null;
      tx.emit({ type: "character-changed", id: characterId, changes: { gravity } });
      landDrifters(tx);
      return ruling(tx, tx.state.logId, {
        kind: "gravity",
        character: { id: characterId, name: character.sheet.name },
        gravity,
      });
    },
    /** gravity.push: a character reaches a surface, or is left with none in reach. */
    "set-adrift"(tx, actor, { sceneId, characterId, adrift }) {
      const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(place)) return place;
      if (adrift === (get(tx.state.characters, characterId).drift !== null)) return { code: "nothing-changed" };
      if (adrift && !isWeightless(tx, characterId, sceneId)) return { code: "not-weightless" };
      const applied = note(tx, characterId, "drift", adrift ? { sceneId, metres: 0, heading: null } : null);
      return manoeuvreCard(
        tx,
        place,
        characterId,
        adrift ? { kind: "drift", metres: 0, distance: null } : { kind: "hold-on" },
        applied,
      ).id;
    },
    /** travel.journey */
    travel(tx, actor, body) {
      const { sceneId, characterIds, label, legs } = body;
      const place = placeAmong(tx, actor, { sceneId, audience: "everyone" }, characterIds, "characterIds");
      if (refused(place)) return place;
      const fighterId = characterIds.find((id) => fightOf(tx.state, id));
      if (fighterId)
        return { code: "no-time-to-travel", field: "characterIds", params: { name: tx.sheet(fighterId).name } };
      const journey = planJourney(
        characterIds.map((id) => get(tx.state.characters, id)),
        legs,
      );
      const applied = characterIds.flatMap((id) => spendTime(tx, id, journey.minutes));
      const card = tx.add(place, { ...journey, kind: "journey", label, characterIds, applied });
      const passed = body.passTime && journey.minutes > 0 ? passTime(tx, actor, characterIds, true) : null;
      return refused(passed) ? passed : card.id;
    },
  },
  cards: {
    journey: {
      view: (card) => pick(card, "kind", "label", "characterIds", "legs", "minutes"),
      words: ({ label, legs }) => [label, ...legs.map((leg) => leg.label)],
      title: ({ label }) => label,
    },
  },
};

/** travel.calendar: the clock is everyone's, so what it moves on by is no longer pending for anyone. */
function showTime(tx: Transaction, clock: number, applied: readonly Delta[]): string | null {
  const from = tx.state.clock;
  if (clock === from) return null;
  tx.emit({ type: "clock-set", clock });
  for (const { id, pending, timesCleared } of Object.values(tx.state.characters)) {
    if (pending === 0 || clock < from) continue;
    const left = Math.max(0, pending - (clock - from));
    tx.emit({
      type: "character-changed",
      id,
      changes: { pending: left, timesCleared: left === 0 ? timesCleared + 1 : timesCleared },
    });
  }
  const worn = clock > from ? passMinutes(tx, clock - from) : [];
  return ruling(tx, tx.state.logId, { kind: "clock", from, to: clock }, [...applied, ...worn]);
}

/** travel.calendar: time that characters spend side by side passes once. */
function passTime(
  tx: Transaction,
  actor: Viewer,
  characterIds: readonly string[],
  moveClock: boolean,
): string | null | Refusal {
  const stranger = checkCharacters(tx, actor, characterIds, "characterIds");
  if (stranger) return stranger;
  const characters = characterIds.map((id) => get(tx.state.characters, id));
  const minutes = Math.max(...characters.map(({ pending }) => pending));
  if (minutes === 0) return { code: "no-time-pending", field: "characterIds" };
  const clock = tx.state.clock + (moveClock ? minutes : 0);
  if (clock >= LIMITS.year * DAYS_PER_YEAR * MINUTES_PER_DAY)
    return { code: "end-of-calendar", params: { limit: LIMITS.year } };

  const spent = Object.values(tx.state.characters)
    .filter(({ pending }) => pending > 0)
    .map(({ id, pending, timesCleared }) => ({
      characterId: id,
      minutes: pending,
      timesCleared,
      awaited: characterIds.includes(id),
    }));
  for (const { id, timesCleared } of characters)
    tx.emit({ type: "character-changed", id, changes: { pending: 0, timesCleared: timesCleared + 1 } });
  return showTime(tx, clock, [{ kind: "time-passed", minutes, spent }]);
}

/** Nobody drifts once they have weight again. */
export function landDrifters(tx: Transaction): void {
  for (const { id, drift } of Object.values(tx.state.characters)) {
    if (drift && !isWeightless(tx, id, drift.sceneId)) note(tx, id, "drift", null);
  }
}

function isWeightless(tx: Transaction, characterId: string, sceneId: string): boolean {
  return surroundingsOf(rollerOf(tx, characterId, sceneId)).gravity === "zero";
}
