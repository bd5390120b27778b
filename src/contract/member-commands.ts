import { z } from "zod";
import { anyone, gm } from "./command-parts.ts";
import { Id } from "./primitives.ts";

export const MEMBER_COMMANDS = {
  "remove-member": gm(
    "End a player's access; their posts stay, their open decisions keep their deadlines, and later ones go by default",
    {
      memberId: Id,
    },
  ),
  "leave-game": anyone("Leave the game; the GM only once nobody else is in it", {}),
  "hand-character": gm("Give a character to another member, with or without its old whispers", {
    characterId: Id,
    memberId: Id,
    whispers: z.boolean(),
  }),
  "hand-chair": gm("Make a player the GM, and become a player", { memberId: Id }),
} as const;
