import type { z } from "zod";
import { ABSENCE_COMMANDS } from "../absence/commands.ts";
import { AHEAD_COMMANDS } from "../ahead/ahead.ts";
import { CHARACTER_COMMANDS } from "../characters/commands.ts";
import { CODEX_COMMANDS } from "../codex/commands.ts";
import { COMPANION_COMMANDS } from "../companions/commands.ts";
import { CORRECTION_COMMANDS } from "../corrections/commands.ts";
import { CREATURE_COMMANDS } from "../creatures/commands.ts";
import { EFFECT_COMMANDS } from "../effects/commands.ts";
import { FIGHT_COMMANDS } from "../fights/commands.ts";
import { INTRUSION_COMMANDS } from "../intrusions/commands.ts";
import { ITEM_COMMANDS } from "../items/commands.ts";
import { MEMBER_COMMANDS } from "../members/commands.ts";
import { RECOVERY_COMMANDS } from "../recovery/commands.ts";
import { STASH_COMMANDS } from "../stash/stash.ts";
import { STORY_COMMANDS } from "../story/commands.ts";
import { TASK_COMMANDS } from "../tasks/commands.ts";
import { TEAMWORK_COMMANDS } from "../teamwork/commands.ts";
import { TURN_COMMANDS } from "../turns/commands.ts";
import { WORKSHOP_COMMANDS } from "../workshop/commands.ts";
import { WORLD_COMMANDS } from "../world/commands.ts";

/**
 * Everything that can be done at a table; each is the route `POST /api/games/:gameId/commands/<name>`.
 * A command that names an `entryId` is handed that entry's record.
 */
export const COMMANDS = {
  ...MEMBER_COMMANDS,
  ...WORLD_COMMANDS,
  ...ABSENCE_COMMANDS,
  ...STORY_COMMANDS,
  ...TURN_COMMANDS,
  ...AHEAD_COMMANDS,
  ...CHARACTER_COMMANDS,
  ...CREATURE_COMMANDS,
  ...EFFECT_COMMANDS,
  ...TASK_COMMANDS,
  ...INTRUSION_COMMANDS,
  ...CORRECTION_COMMANDS,
  ...FIGHT_COMMANDS,
  ...TEAMWORK_COMMANDS,
  ...COMPANION_COMMANDS,
  ...RECOVERY_COMMANDS,
  ...ITEM_COMMANDS,
  ...STASH_COMMANDS,
  ...WORKSHOP_COMMANDS,
  ...CODEX_COMMANDS,
} as const;

export type CommandName = keyof typeof COMMANDS;

/** What a client sends: fields with a default may be left out. */
export type CommandInput<Name extends CommandName> = z.input<(typeof COMMANDS)[Name]["body"]>;
export type CommandBody<Name extends CommandName> = z.output<(typeof COMMANDS)[Name]["body"]>;
export type Command = { [Name in CommandName]: { readonly name: Name; readonly body: CommandBody<Name> } }[CommandName];

/** The corrections. Each can be tried first at `POST /api/games/:gameId/previews/<name>`, which changes nothing. */
export const PREVIEWABLE = ["edit-character", "edit-npc", "void-action", "rerate-task"] as const;
export type Previewable = (typeof PREVIEWABLE)[number];
