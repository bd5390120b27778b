import type { Action } from "../../../src/contract/world/action.ts";
import type { Leg } from "../../../src/contract/world/surroundings.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import { surroundingsOf } from "../../../src/referee/rolls/surroundings.ts";
import { GRAVITIES, JUMP_STYLES, TERRAINS } from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";
import { type Movers, on } from "./mover.ts";
import { ableToAct, castOf, idsOf, npcsAt, type Seat, scenesInPlay } from "./seat.ts";

export const WORLD = {
  "set-gravity": on(1, castOf, ({ id }, { chance }) => ({ characterId: id, gravity: chance.perhaps(0.6, GRAVITIES) })),
  "set-adrift": on(2, ableToAct(0.4), ({ roller, turn }, { chance }) =>
    surroundingsOf(roller).gravity === "zero" || chance.maybe(0.05)
      ? { ...turn, adrift: roller.character.drift === null }
      : null,
  ),
  travel: on(2, scenesInPlay, ({ sceneId, cast }, { chance }) => {
    const characterIds = chance.several(0.7, cast);
    const legs = Array.from({ length: chance.between(1, 3) }, () => leg(chance, characterIds));
    return { sceneId, characterIds, legs, passTime: chance.maybe(0.5) };
  }),
  "pass-time": on(
    3,
    ({ view }) => view.characters.filter(({ pending }) => pending),
    ({ id }, seat) => ({
      characterIds: [id, ...seat.chance.some(0.3, idsOf(castOf(seat)))],
      moveClock: seat.chance.maybe(0.8),
    }),
  ),
} satisfies Partial<Movers>;

/** A standard action, or a way of moving that mostly suits the character's gravity. */
export function action(seat: Seat, roller: Roller): Action {
  const { chance } = seat;
  const npcId = chance.perhaps(0.7, idsOf(npcsAt(seat, roller.sceneId)));
  const heading = npcId === null ? null : { npcId, closer: chance.maybe(0.6) };
  const metres = chance.between(1, 10) / 2;
  if (chance.maybe(0.4)) {
    if (surroundingsOf(roller).gravity === "zero" || chance.maybe(0.05))
      return { kind: "push", metres, solid: chance.maybe(0.5), heading };
    return chance.maybe(0.6) ? { kind: "move", heading } : { kind: "jump", metres, style: chance.pick(JUMP_STYLES) };
  }
  const itemId = chance.perhaps(0.5, idsOf(roller.character.items ?? []));
  return chance.pick<Action>([
    ...(["recall", "interact", "perceive", "sneak", "resist"] as const).map((kind) => ({ kind })),
    { kind: "climb", underFire: chance.maybe(0.3) },
    { kind: "identify", itemId },
    { kind: "operate", itemId },
    { kind: "disable", wreck: chance.maybe(0.3) },
    { kind: "ride", tricky: chance.maybe(0.5) },
  ]);
}

function leg(chance: Chance, travellerIds: readonly string[]): Leg {
  return {
    label: "",
    km: chance.between(1, 200) / 2,
    overland: chance.maybe(0.4),
    terrain: chance.pick(TERRAINS),
    highGravity: chance.maybe(0.1),
    mountedIds: chance.some(chance.pick([0, 0.5, 1]), travellerIds),
    transport: chance.perhaps(0.1, [{ kmPerDay: 200, kmPerHour: 20 }]),
  };
}
