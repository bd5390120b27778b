import { z } from "zod";
import { evenReaders, gm } from "../common/command.ts";
import { Id } from "../common/primitives.ts";
import { Settings } from "./settings.ts";

export const MEMBER_COMMANDS = {
  "change-settings": gm("Change the game's settings", { settings: Settings }),
  "pause-game": gm("Stop or restart every deadline", { paused: z.boolean() }),
  "remove-member": gm(
    "End a player's access; their posts stay, their open decisions keep their deadlines, and later ones go by default",
    {
      memberId: Id,
    },
  ),
  "leave-game": evenReaders("Leave the game; the GM only once no player is in it, and its readers go with her", {}),
  "make-player": gm("Let a reader play", { memberId: Id }),
  "hand-character": gm("Give a character to another member, with or without its old whispers", {
    characterId: Id,
    memberId: Id,
    whispers: z.boolean(),
  }),
  "hand-chair": gm("Make a player the GM, and become a player", { memberId: Id }),
} as const;
