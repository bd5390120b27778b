import { canReceiveGift } from "../../../src/referee/options/xp.ts";
import { type Movers, on } from "./mover.ts";
import { INTRUSION, WORDS } from "./samples.ts";
import { audienceIn, idsOf, open, owed, scenesInPlay } from "./seat.ts";

export const INTRUSIONS = {
  intrude: on(3, scenesInPlay, ({ sceneId, cast }, seat) => ({
    sceneId,
    audience: audienceIn(seat, sceneId),
    characterId: seat.chance.pick(cast),
    intrusion: INTRUSION,
  })),
  "intrude-on-task": on(
    5,
    ({ view }) => view.characters.flatMap(({ latestRoutineId }) => latestRoutineId ?? []),
    (entryId, { chance }) => ({ entryId, intrusion: { ...INTRUSION, difficulty: chance.perhaps(0.8, [2, 5]) } }),
  ),
  "use-free-intrusion": on(60, open<"task">("free-intrusion"), ({ decisionId, card }, { chance }) => ({
    decisionId,
    intrusion: chance.maybe(card.purpose.kind === "defence" ? 0.8 : 0.05)
      ? "more-damage"
      : chance.perhaps(0.5, [INTRUSION]),
  })),
  "answer-intrusion": on(100, owed("intrusion"), ({ decisionId }, { chance }) => ({
    decisionId,
    accept: chance.maybe(0.7),
  })),
  "give-xp": on(40, owed("gift"), ({ decisionId, roller }, { view, chance }) => {
    const others = view.characters.filter((other) => canReceiveGift(other, roller.character) || chance.maybe(0.1));
    const characterId = chance.perhaps(1, idsOf(others));
    return characterId === null ? null : { decisionId, characterId, reason: WORDS };
  }),
  "award-xp": on(2, scenesInPlay, ({ sceneId, cast }, seat) => ({
    sceneId: seat.chance.perhaps(0.5, [sceneId]),
    audience: audienceIn(seat, sceneId),
    characterIds: seat.chance.several(0.6, cast),
    amount: seat.chance.between(1, 3),
    reason: WORDS,
  })),
} satisfies Partial<Movers>;
