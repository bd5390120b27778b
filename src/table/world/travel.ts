import { planJourney } from "../../referee/rolls/journey.ts";
import { spendTime } from "../ledger/time.ts";
import { placeAmong } from "../lookup.ts";
import { fightOf, get } from "../state.ts";
import { passTime } from "../story/time.ts";
import { type Handler, refused } from "../turn.ts";

/** travel.journey */
export const travel: Handler<"travel"> = (turn, actor, body) => {
  const { sceneId, characterIds, label, legs } = body;
  const place = placeAmong(turn, actor, { sceneId, audience: "everyone" }, characterIds, "characterIds");
  if (refused(place)) return place;
  const fighterId = characterIds.find((id) => fightOf(turn.state, id));
  if (fighterId)
    return { code: "no-time-to-travel", field: "characterIds", params: { name: turn.sheet(fighterId).name } };
  const journey = planJourney(
    characterIds.map((id) => get(turn.state.characters, id)),
    legs,
  );
  const applied = characterIds.flatMap((id) => spendTime(turn, id, journey.minutes));
  const card = turn.write({
    ...turn.stamp(place),
    ...journey,
    kind: "journey",
    voided: false,
    label,
    characterIds,
    applied,
  });
  const passed = body.passTime && journey.minutes > 0 ? passTime(turn, actor, { characterIds, moveClock: true }) : null;
  return refused(passed) ? passed : card.id;
};
