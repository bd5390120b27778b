import { LIMITS } from "../../contract/common/limits.ts";
import { DAYS_PER_YEAR, MINUTES_PER_DAY } from "../../rules/index.ts";
import { ruling } from "../fight/ruling.ts";
import type { Delta } from "../ledger/delta.ts";
import { checkCharacters } from "../lookup.ts";
import { get } from "../state.ts";
import type { Handler, Turn } from "../turn.ts";

export const setClock: Handler<"set-clock"> = (turn, _actor, { clock }) => showTime(turn, clock, []);

/** travel.calendar: the clock is everyone's, so what it moves on by is no longer pending for anyone. */
function showTime(turn: Turn, clock: number, applied: readonly Delta[]): string | null {
  const from = turn.state.clock;
  if (clock === from) return null;
  turn.emit({ type: "clock-set", clock });
  for (const { id, pending, spell } of Object.values(turn.state.characters)) {
    if (pending === 0 || clock < from) continue;
    const left = Math.max(0, pending - (clock - from));
    turn.emit({ type: "character-changed", id, changes: { pending: left, spell: left === 0 ? spell + 1 : spell } });
  }
  return ruling(turn, turn.state.logId, { kind: "clock", from, to: clock }, applied);
}

/** travel.calendar: time that characters spend side by side passes once. */
export const passTime: Handler<"pass-time"> = (turn, actor, { characterIds, moveClock }) => {
  const stranger = checkCharacters(turn, actor, characterIds, "characterIds");
  if (stranger) return stranger;
  const characters = characterIds.map((id) => get(turn.state.characters, id));
  const minutes = Math.max(...characters.map(({ pending }) => pending));
  if (minutes === 0) return { code: "no-time-pending", field: "characterIds" };
  const clock = turn.state.clock + (moveClock ? minutes : 0);
  if (clock >= LIMITS.year * DAYS_PER_YEAR * MINUTES_PER_DAY)
    return { code: "end-of-calendar", params: { limit: LIMITS.year } };

  const spent = Object.values(turn.state.characters)
    .filter(({ pending }) => pending > 0)
    .map(({ id, pending, spell }) => ({
      characterId: id,
      minutes: pending,
      spell,
      awaited: characterIds.includes(id),
    }));
  for (const { id, spell } of characters)
    turn.emit({ type: "character-changed", id, changes: { pending: 0, spell: spell + 1 } });
  return showTime(turn, clock, [{ kind: "time-passed", minutes, spent }]);
};
