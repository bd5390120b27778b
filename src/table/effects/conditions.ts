import { conditionsOf, endConditions } from "../ledger/apply.ts";
import { afflict } from "../ledger/conditions.ts";
import { ruling } from "../ledger/ruling.ts";
import { reveal } from "../ledger/sightings.ts";
import type { Handler } from "../model/feature.ts";
import { placeAmong } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { holderOf } from "./modifiers.ts";

/** damage.condition */
export const afflictHolder: Handler<"afflict"> = (tx, actor, { sceneId, holderId, affliction }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const place = placeAmong(tx, actor, { sceneId, audience: "everyone" }, holder.npc ? [] : [holderId], "holderId");
  if (refused(place)) return place;
  if (!holder.known) return { code: "npc-hidden", field: "holderId", params: { name: holder.name } };
  if (holder.npc) reveal(tx, holderId, sceneId);
  // The new one takes the place of another of its kind, so that they cannot pile up.
  endConditions(tx, holderId, ({ kind }) => kind === affliction.kind);
  afflict(tx, place, holderId, affliction);
  return ruling(tx, sceneId, { kind: "afflict", holder: { id: holderId, name: holder.name }, affliction });
};

export const liftCondition: Handler<"lift-condition"> = (tx, _actor, { holderId, conditionId }) => {
  if (!conditionsOf(tx, holderId).some(({ id }) => id === conditionId)) return { code: "not-found" };
  endConditions(tx, holderId, ({ id }) => id === conditionId);
  return null;
};
