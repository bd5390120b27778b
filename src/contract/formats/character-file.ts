import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { NpcDetails } from "../creatures/npc.ts";
import { COMMANDS } from "../game/commands.ts";
import { ItemDetails } from "../items/item.ts";
import { Notice } from "./notices.ts";

export const FILE_FORMAT = { format: "tirada-character", version: 1 } as const;

const header = { format: z.literal(FILE_FORMAT.format), version: z.literal(FILE_FORMAT.version) };
const NewCharacter = COMMANDS["create-character"].body;

/** An unidentified item in a player's file: what its carrier knows. */
export const UnknownItem = ItemDetails.pick({ kind: true, quantity: true, appearance: true, depleted: true }).extend({
  identified: z.literal(false),
  /** The fields that only the GM's file has. */
  withheld: z.array(z.string()).exactOptional(),
});
export type UnknownItem = z.infer<typeof UnknownItem>;

/** `GET /api/games/:gameId/characters/:characterId/file`. Only the GM's has `gmNotes`. */
export const PcFile = z.object({
  ...header,
  kind: z.literal("pc"),
  sheet: NewCharacter.shape.sheet,
  items: z.array(z.union([ItemDetails, UnknownItem])).max(LIMITS.listItems),
  gmNotes: z.string().optional(),
});
export type PcFile = z.infer<typeof PcFile>;

/** `GET /api/games/:gameId/npcs/:npcId/file`. What the players know of an NPC belongs to their game, and stays there. */
export const NpcFile = z.object({
  ...header,
  kind: z.literal("npc"),
  npc: NpcDetails.omit({ known: true, levelRevealed: true, healthRevealed: true }),
});
export type NpcFile = z.infer<typeof NpcFile>;

const report = { source: z.enum(["foundry", "tirada"]), notices: z.array(Notice) };

/** `POST /api/games/:gameId/previews/import`: `body` is for `create-character` or `create-npc`, as it stands. */
export const Imported = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("pc"),
    ...report,
    body: NewCharacter,
    /** The parts of `body` that a player is not to be shown: whether it has `gmNotes`, and positions in `items`. */
    secrets: z.object({ gmNotes: z.boolean(), items: z.array(z.number()) }),
  }),
  z.object({ kind: z.literal("npc"), ...report, body: COMMANDS["create-npc"].body }),
]);
export type Imported = z.infer<typeof Imported>;
