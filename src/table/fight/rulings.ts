import { holderOf } from "../character/modifiers.ts";
import { reveal } from "../character/sighting.ts";
import { giveAction } from "../decisions.ts";
import { addCondition, conditionsOf, endConditions, note } from "../ledger/apply.ts";
import { approvedCharacter, placeAmong, visibleNpc } from "../lookup.ts";
import { fightIn } from "../state.ts";
import { type Handler, refused } from "../turn.ts";
import { afflict, condition } from "./conditions.ts";
import { enlist } from "./roster.ts";
import { ruling } from "./ruling.ts";
import { runningFight } from "./window.ts";

// The engine referees, but the GM rules, each time in plain view.

export const grant: Handler<"grant"> = (turn, actor, { sceneId, characterId, what }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  const { name, track } = character.sheet;
  const problem = what === "enlist" ? enlist(turn, actor, sceneId, [characterId], "characterId") : null;
  if (problem) return problem;
  if (!fightIn(turn.state, characterId, sceneId))
    return { code: "not-in-fight", field: "characterId", params: { name } };
  if (track === "dead") return { code: "cannot-act", field: "characterId", params: { name } };

  if (what === "action") giveAction(turn, fight, characterId, { manual: true });
  if (what === "reach") addCondition(turn, characterId, condition(turn, { sceneId, audience: "everyone" }, "unbound"));
  return ruling(turn, sceneId, { kind: what, character: { id: characterId, name } });
};

/** fight.range */
export const setDistance: Handler<"set-distance"> = (turn, actor, { npcId, characterId, distance }) => {
  const npc = visibleNpc(turn, actor, npcId);
  if (refused(npc)) return npc;
  const { foe, name } = npc;
  if (!foe) return { code: "not-in-fight", field: "npcId", params: { name } };
  if (!npc.known) return { code: "npc-hidden", field: "npcId", params: { name } };
  const pc = characterId === null ? null : approvedCharacter(turn, actor, characterId);
  if (refused(pc)) return pc;
  note(
    turn,
    npcId,
    "foe",
    pc ? { ...foe, distances: { ...foe.distances, [pc.id]: distance } } : { ...foe, distance, distances: {} },
  );
  return ruling(turn, foe.sceneId, {
    kind: "distance",
    npc: { id: npcId, name },
    character: pc && { id: pc.id, name: pc.sheet.name },
    distance,
  });
};

/** damage.condition */
export const afflictHolder: Handler<"afflict"> = (turn, actor, { sceneId, holderId, affliction }) => {
  const holder = holderOf(turn, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const place = placeAmong(turn, actor, { sceneId, audience: "everyone" }, holder.npc ? [] : [holderId], "holderId");
  if (refused(place)) return place;
  if (!holder.known) return { code: "npc-hidden", field: "holderId", params: { name: holder.name } };
  if (holder.npc) reveal(turn, holderId, sceneId);
  // The new one takes the place of another of its kind, so that they cannot pile up.
  endConditions(turn, holderId, ({ kind }) => kind === affliction.kind);
  afflict(turn, place, holderId, affliction);
  return ruling(turn, sceneId, { kind: "afflict", holder: { id: holderId, name: holder.name }, affliction });
};

export const liftCondition: Handler<"lift-condition"> = (turn, _actor, { holderId, conditionId }) => {
  if (!conditionsOf(turn, holderId).some(({ id }) => id === conditionId)) return { code: "not-found" };
  endConditions(turn, holderId, ({ id }) => id === conditionId);
  return null;
};
