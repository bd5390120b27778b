import { canAct, dayOf } from "../../rules/index.ts";
import { manoeuvreCard } from "../fight/action.ts";
import { note } from "../ledger/apply.ts";
import { checkLiving, placeAs } from "../lookup.ts";
import { get } from "../state.ts";
import { attempt } from "../task/attempt.ts";
import { type Handler, refused } from "../turn.ts";

/** damage.first-aid. A sheet is its player's own, so another learns how its Pools stand only by looking, in plain view. */
export const examinePatient: Handler<"examine-patient"> = (turn, actor, { sceneId, characterId, patientId }) => {
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const absent = checkLiving(turn, actor, [patientId], "patientId", sceneId);
  if (absent) return absent;
  const healer = turn.sheet(characterId);
  if (!canAct(healer.track)) return { code: "cannot-act", params: { name: healer.name } };

  const { aidedOn, sheet } = get(turn.state.characters, patientId);
  const { name, pools, maxPools, track } = sheet;
  const aided = aidedOn === dayOf(turn.state.clock);
  const seen = { kind: "examine", patient: { id: patientId, name }, pools, maxPools, track, aided } as const;
  return manoeuvreCard(turn, { sceneId, audience: [...new Set([characterId, patientId])] }, characterId, seen, []).id;
};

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
