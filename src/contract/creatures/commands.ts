import { gm } from "../common/command.ts";
import { Id, Remark } from "../common/primitives.ts";
import { NpcDetails } from "./npc.ts";

export const CREATURE_COMMANDS = {
  "create-npc": gm("Create an NPC or object", { npc: NpcDetails }),
  "edit-npc": gm("Edit an NPC or object; changing a number of a known one needs a reason", {
    npcId: Id,
    changes: NpcDetails.partial(),
    reason: Remark,
  }),
  "remove-npc": gm("Remove an NPC or object; its posts and cards stay", { npcId: Id }),
} as const;
