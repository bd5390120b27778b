import { dayOf } from "../../rules/index.ts";
import { note } from "../ledger/apply.ts";
import { checkLiving, placeAs } from "../lookup.ts";
import { get } from "../state.ts";
import { attempt } from "../task/attempt.ts";
import { type Handler, refused } from "../turn.ts";

/** damage.first-aid: it is the attempt that a patient gets once a day, whatever comes of it. */
export const firstAid: Handler<"first-aid"> = (turn, actor, body) => {
  const { sceneId, characterId, patientId, stat, points } = body;
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const absent = checkLiving(turn, actor, [patientId], "patientId", sceneId);
  if (absent) return absent;
  const { aidedOn, sheet } = get(turn.state.characters, patientId);
  const today = dayOf(turn.state.clock);
  if (aidedOn === today) return { code: "already-aided", field: "patientId", params: { name: sheet.name } };

  const applied = note(turn, patientId, "aidedOn", today);
  return attempt(turn, { place, characterId, roll: { kind: "first-aid", patientId, stat, points } }, body, {
    takesAction: true,
    applied,
  });
};
