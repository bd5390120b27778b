import { anyone, gm } from "../common/command.ts";
import { Id } from "../common/primitives.ts";
import { Affliction, Lasting } from "./shorthand.ts";

export const EFFECT_COMMANDS = {
  "place-modifier": gm("Put a named modifier on a character or NPC", { holderId: Id, effect: Lasting }),
  "remove-modifier": anyone("End a lasting modifier; a player may end only a helpful one of their own", {
    holderId: Id,
    modifierId: Id,
  }),
  afflict: gm("Daze or stun a character or NPC", { sceneId: Id, holderId: Id, affliction: Affliction }),
  "lift-condition": gm("End a condition", { holderId: Id, conditionId: Id }),
} as const;
