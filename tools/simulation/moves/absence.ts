import type { Orders } from "../../../src/contract/absence/orders.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import { type Movers, on } from "./mover.ts";
import { castOf, idsOf, owed, type Seat } from "./seat.ts";

export const ABSENCE = {
  "set-orders": on(
    1,
    ({ characters }) => characters,
    (character, seat) => ({ characterId: character.id, orders: orders(character, seat) }),
  ),
  "mark-absent": on(
    2,
    ({ view }) => view.members.filter(({ id }) => view.me.role === "gm" || id === view.me.id),
    ({ id, absent }, { chance }) => (absent || chance.maybe(0.3) ? { memberId: id, absent: !absent } : null),
  ),
  "propose-play-out": on(
    4,
    ({ view }) => view.fights.filter(({ lastTurn }) => lastTurn),
    ({ id }) => ({ sceneId: id }),
  ),
  "answer-play-out": on(300, owed("play-out"), ({ decisionId }, { chance }) => ({
    decisionId,
    agree: chance.maybe(0.9),
  })),
  "settle-decision": on(
    3,
    ({ view }) => view.decisions,
    ({ id }) => ({ decisionId: id }),
  ),
} satisfies Partial<Movers>;

function orders({ id, sheet }: Roller["character"], seat: Seat): Orders {
  const { chance } = seat;
  const allies = idsOf(castOf(seat)).filter((other) => other !== id);
  const allyId = chance.perhaps(0.5, allies);
  return {
    initiative: chance.maybe(0.6),
    defend: chance.maybe(0.4) ? { effort: chance.between(0, 3), floor: chance.between(0, 6) } : null,
    protect: allyId === null ? null : { how: chance.pick(["interpose", "draw"]), allyId },
    intercept: chance.maybe(0.5),
    fallback: chance.perhaps<Orders["fallback"]>(0.6, [
      { kind: "pass" },
      ...sheet.attacks.map(({ name }) => ({ kind: "attack", name }) as const),
    ]),
    intrusions: chance.perhaps(0.4, ["accept", "refuse"]),
  };
}
