import { canAct, dayOf } from "../../rules/index.ts";
import { affect, net, note } from "../ledger/apply.ts";
import type { Followed, Handler } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import type { Purpose } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { manoeuvreCard } from "../rolls/action.ts";
import { attempt } from "../rolls/attempt.ts";

/** damage.first-aid. A sheet is its player's own, so another learns how its Pools stand only by looking, in plain view. */
export const examinePatient: Handler<"examine-patient"> = (tx, actor, { sceneId, characterId, patientId }) => {
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const absent = checkLiving(tx, actor, [patientId], "patientId", sceneId);
  if (absent) return absent;
  const healer = tx.sheet(characterId);
  if (!canAct(healer.track)) return { code: "cannot-act", params: { name: healer.name } };

  const { aidedOn, sheet } = get(tx.state.characters, patientId);
  const { name, pools, maxPools, track } = sheet;
  const aided = aidedOn === dayOf(tx.state.clock);
  const seen = { kind: "examine", patient: { id: patientId, name }, pools, maxPools, track, aided } as const;
  return manoeuvreCard(tx, { sceneId, audience: [...new Set([characterId, patientId])] }, characterId, seen, []).id;
};

/** damage.first-aid: it is the attempt that a patient gets once a day, whatever comes of it. */
export const firstAid: Handler<"first-aid"> = (tx, actor, body) => {
  const { sceneId, characterId, patientId, stat, points } = body;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const absent = checkLiving(tx, actor, [patientId], "patientId", sceneId);
  if (absent) return absent;
  const { aidedOn, sheet } = get(tx.state.characters, patientId);
  const today = dayOf(tx.state.clock);
  if (aidedOn === today) return { code: "already-aided", field: "patientId", params: { name: sheet.name } };

  const applied = note(tx, patientId, "aidedOn", today);
  return attempt(tx, { place, characterId, roll: { kind: "first-aid", patientId, stat, points } }, body, {
    takesAction: true,
    applied,
  });
};

export function firstAidFollows(
  tx: Transaction,
  purpose: Extract<Purpose, { kind: "first-aid" }>,
  success: boolean,
): Followed {
  const { patient, stat, points } = purpose;
  const consequences = success ? affect(tx, patient.id, { kind: "heal", split: { [stat]: points } }) : [];
  return { purpose: { ...purpose, restored: net(consequences, patient.id, stat) }, consequences };
}
