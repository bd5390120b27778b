import { ownCharacter } from "../lookup.ts";
import { find } from "../state.ts";
import { type Handler, refused } from "../turn.ts";

export const setPortrait: Handler<"set-portrait"> = (turn, actor, { holderId, pictureId }) => {
  const npc = actor.gm ? find(turn.state.npcs, holderId) : undefined;
  const holder = npc ?? ownCharacter(turn, actor, holderId);
  if (refused(holder)) return holder;
  if (pictureId !== null && !turn.cited.pictureIds.includes(pictureId)) return { code: "picture-gone" };
  turn.emit({ type: npc ? "npc-changed" : "character-changed", id: holderId, changes: { portraitId: pictureId } });
  return null;
};
