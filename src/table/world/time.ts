import { LIMITS } from "../../contract/common/limits.ts";
import { planJourney } from "../../referee/rolls/journey.ts";
import { DAYS_PER_YEAR, MINUTES_PER_DAY } from "../../rules/index.ts";
import { ruling } from "../ledger/ruling.ts";
import { spendTime } from "../ledger/time.ts";
import { fightOf } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, placeAmong } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";

export const setClock: Handler<"set-clock"> = (tx, _actor, { clock }) => showTime(tx, clock, []);

/** travel.calendar: the clock is everyone's, so what it moves on by is no longer pending for anyone. */
function showTime(tx: Transaction, clock: number, applied: readonly Delta[]): string | null {
  const from = tx.state.clock;
  if (clock === from) return null;
  tx.emit({ type: "clock-set", clock });
  for (const { id, pending, spell } of Object.values(tx.state.characters)) {
    if (pending === 0 || clock < from) continue;
    const left = Math.max(0, pending - (clock - from));
    tx.emit({ type: "character-changed", id, changes: { pending: left, spell: left === 0 ? spell + 1 : spell } });
  }
  return ruling(tx, tx.state.logId, { kind: "clock", from, to: clock }, applied);
}

/** travel.calendar: time that characters spend side by side passes once. */
export const passTime: Handler<"pass-time"> = (tx, actor, { characterIds, moveClock }) => {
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
    .map(({ id, pending, spell }) => ({
      characterId: id,
      minutes: pending,
      spell,
      awaited: characterIds.includes(id),
    }));
  for (const { id, spell } of characters)
    tx.emit({ type: "character-changed", id, changes: { pending: 0, spell: spell + 1 } });
  return showTime(tx, clock, [{ kind: "time-passed", minutes, spent }]);
};

/** travel.journey */
export const travel: Handler<"travel"> = (tx, actor, body) => {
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
  const passed = body.passTime && journey.minutes > 0 ? passTime(tx, actor, { characterIds, moveClock: true }) : null;
  return refused(passed) ? passed : card.id;
};
