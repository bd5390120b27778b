import type { CREATURE_COMMANDS } from "../../contract/creatures/commands.ts";
import type { Feature } from "../model/feature.ts";
import { createNpc, editNpc, removeNpc } from "./npcs.ts";

export const CREATURES: Feature<typeof CREATURE_COMMANDS> = {
  handlers: {
    "create-npc": createNpc,
    "edit-npc": editNpc,
    "remove-npc": removeNpc,
  },
  cards: {},
};
