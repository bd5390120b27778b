import type { MEMBER_COMMANDS } from "../../contract/members/commands.ts";
import { pauseGame } from "../absence/deadlines.ts";
import type { Feature } from "../model/feature.ts";
import { handChair, handCharacter, leaveGame, removeMember } from "./seats.ts";

export const MEMBERS: Feature<typeof MEMBER_COMMANDS> = {
  handlers: {
    "change-settings": (tx, _actor, { settings }) => {
      tx.emit({ type: "settings-changed", settings });
      return null;
    },
    "pause-game": pauseGame,
    "remove-member": removeMember,
    "leave-game": leaveGame,
    "hand-character": handCharacter,
    "hand-chair": handChair,
  },
  cards: {},
};
