import type { Orders } from "../../../src/contract/absence/orders.ts";
import type { DecisionKind } from "../../../src/contract/game/views.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import { type Movers, on } from "./mover.ts";
import { castOf, idsOf, owed, type Seat } from "./seat.ts";

/** With one of these open, a play-out would stop before its first round. */
const STOPS: readonly DecisionKind[] = ["wait", "intrusion", "offer", "question"];

export const ABSENCE = {
  "set-orders": on(
    400,
    ({ characters }) => characters,
    (character, seat) => {
      // A play-out stalls unless somebody has an order to attack, so those who are asked give one.
      const [weapon] = character.sheet.attacks;
      const arms = weapon && character.orders?.fallback?.kind !== "attack" && owed("play-out")(seat).length > 0;
      if (!arms && !seat.chance.maybe(0.004)) return null;
      const fallback = arms && { fallback: { kind: "attack", name: weapon.name } as const };
      return { characterId: character.id, orders: { ...orders(character, seat), ...fallback } };
    },
  ),
  "mark-absent": on(
    2,
    ({ view }) => view.members.filter(({ id }) => view.me.role === "gm" || id === view.me.id),
    ({ id, absent }, { chance }) => (absent || chance.maybe(0.3) ? { memberId: id, absent: !absent } : null),
  ),
  "propose-play-out": on(
    100,
    ({ view }) => view.fights.filter(({ lastTurn }) => lastTurn),
    ({ id, deadline }, { chance, view }) => {
      const open = view.decisions.some(({ kind, entry }) => entry.sceneId === id && STOPS.includes(kind));
      return (deadline === null && !open) || chance.maybe(0.03) ? { sceneId: id } : null;
    },
  ),
  "answer-play-out": on(300, owed("play-out"), ({ decisionId }, { chance }) => ({
    decisionId,
    agree: chance.maybe(0.95),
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
