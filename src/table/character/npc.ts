import { LIMITS } from "../../contract/limits.ts";
import { visibleNpc } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";

export const createNpc: Handler<"create-npc"> = (turn, _actor, { npc }) => {
  if (Object.keys(turn.state.npcs).length >= LIMITS.npcs) return { code: "too-many", params: { limit: LIMITS.npcs } };
  const id = turn.world.newId();
  turn.emit({ type: "npc-created", npc: { ...npc, id, modifiers: [] } });
  return id;
};

/** Changing the level of one that is in play is an adjustment, seen by those who could see the level. */
export const editNpc: Handler<"edit-npc"> = (turn, actor, { npcId, changes, reason }) => {
  const before = visibleNpc(turn, actor, npcId);
  if (refused(before)) return before;
  const after = { ...before, ...changes };
  const adjusted = before.known && after.level !== before.level;
  if (adjusted && reason === "") return { code: "required", field: "reason" };

  turn.emit({ type: "npc-changed", id: npcId, changes });
  if (!adjusted) return null;
  const seen = before.levelRevealed && after.levelRevealed && after.known;
  return turn.write({
    ...turn.stamp({ sceneId: turn.state.logId, audience: seen ? "everyone" : [] }),
    kind: "edit",
    voided: false,
    subject: { id: npcId, name: after.name },
    adjusted,
    reason,
    changes: [{ field: "level", item: null, from: before.level, to: after.level }],
  }).id;
};

export const removeNpc: Handler<"remove-npc"> = (turn, actor, { npcId }) => {
  const npc = visibleNpc(turn, actor, npcId);
  if (refused(npc)) return npc;
  turn.emit({ type: "npc-removed", id: npcId });
  return null;
};
