import { z } from "zod";
import { Action } from "./action.ts";
import { CHARACTER_COMMANDS } from "./character-commands.ts";
import {
  ActionId,
  acting,
  anyone,
  effects,
  gm,
  Ids,
  inScene,
  Note,
  narration,
  Speaker,
  team,
} from "./command-parts.ts";
import { Document } from "./document.ts";
import { FIGHT_COMMANDS } from "./fight-commands.ts";
import { Clock, Gravity, SceneDetails, SceneStatus, Settings } from "./game.ts";
import { Guided } from "./growth.ts";
import { ItemDetails } from "./item.ts";
import { Leg } from "./journey.ts";
import { LIMITS } from "./limits.ts";
import { MEMBER_COMMANDS } from "./member-commands.ts";
import { NpcDetails } from "./npc.ts";
import { Audience, Id, Line, Name, Remark, requiredText, Stat, whole } from "./primitives.ts";
import { Sheet, SheetChanges } from "./sheet.ts";
import { Circumstance, Commitment, Intrusion, LastingEffect, Rating, RetryRule } from "./task.ts";

/**
 * Everything that can be done at a table; each is the route `POST /api/games/:gameId/commands/<name>`.
 * A command that names an `entryId` is handed that entry's record.
 */
export const COMMANDS = {
  "change-settings": gm("Change the game's settings", { settings: Settings }),
  "pause-game": gm("Stop or restart every deadline", { paused: z.boolean() }),
  "set-clock": gm("Set the game's date and time", { clock: Clock }),
  "pass-time": gm("Clear some characters' pending time, and move the clock on by the longest", {
    characterIds: Ids,
    /** With false the clock stays where it is. */
    moveClock: z.boolean().default(true),
  }),
  "settle-decision": gm("Settle a decision by its default, now", { decisionId: Id }),

  "create-scene": gm("Create a scene", { scene: SceneDetails }),
  "edit-scene": gm("Rename, hide or recast a scene", { sceneId: Id, scene: SceneDetails }),
  "set-scene-status": gm("Close, archive or reopen a scene", { sceneId: Id, status: SceneStatus }),
  "swap-scenes": gm("Make two scenes change places in the list", { sceneId: Id, otherId: Id }),

  "create-character": anyone("Hand in a character for approval", {
    sheet: Sheet,
    items: z.array(ItemDetails).max(LIMITS.listItems).default([]),
    /** From an imported file. Only the GM sees them from here on. */
    gmNotes: Note,
    /** From the guided creator, whose points are then checked; null for a character that is typed in. */
    guided: Guided.nullable().default(null),
  }),
  "edit-character": anyone("Edit a sheet; on an approved one this is logged, and the GM needs a reason", {
    characterId: Id,
    changes: SheetChanges,
    /** Fields as the sender saw them. If one is no longer so, the edit is refused. */
    seen: SheetChanges.optional(),
    reason: Remark,
    /** Until it is approved: new choices from the guided creator, which the edited sheet has to match. */
    guided: Guided.nullable().default(null),
  }),
  "review-character": gm("Approve a sheet, or return it with a note", {
    decisionId: Id,
    verdict: z.enum(["approved", "returned"]),
    note: Note,
  }),
  "resubmit-character": anyone("Hand in a returned sheet again", { decisionId: Id }),
  "remove-character": anyone("Discard a character that was never approved", { characterId: Id }),

  "create-npc": gm("Create an NPC or object", { npc: NpcDetails }),
  "edit-npc": gm("Edit an NPC or object; changing a number of a known one needs a reason", {
    npcId: Id,
    changes: NpcDetails.partial(),
    reason: Remark,
  }),
  "remove-npc": gm("Remove an NPC or object; its posts and cards stay", { npcId: Id }),
  "place-modifier": gm("Put a named modifier on a character or NPC", { holderId: Id, effect: LastingEffect }),
  "remove-modifier": anyone("End a lasting modifier; a player may end only a helpful one of their own", {
    holderId: Id,
    modifierId: Id,
  }),

  "write-post": anyone("Write a post", { ...inScene, speaker: Speaker, document: Document, note: Note }),
  "edit-post": anyone("Edit a post of one's own", {
    entryId: Id,
    document: Document,
    note: Note,
    /** That of the version that was edited. If there is a newer one, the edit is refused. */
    editedAt: z.number().nullable().optional(),
  }),
  "delete-post": anyone("Delete a post of one's own, or as GM any", { entryId: Id }),
  "remove-recipient": anyone("Take a reader off a whisper of one's own", { entryId: Id, readerId: Id }),
  "set-portrait": anyone("Give one's character, or as GM any character or NPC, a portrait; with null, none", {
    holderId: Id,
    pictureId: Id.nullable(),
  }),
  "pin-post": gm("Pin or unpin a post", { entryId: Id, pinned: z.boolean() }),

  "offer-task": gm("Offer a task to each of some characters, or to the first of them to take it", {
    ...inScene,
    title: Line,
    characterIds: Ids,
    takers: z.enum(["each", "first"]).default("each"),
    rating: Rating,
  }),
  "take-task": anyone("Attempt an offered task", {
    decisionId: Id,
    characterId: Id,
    actionId: ActionId,
    commitment: Commitment,
    team,
    narration,
  }),
  "pass-task": anyone("Let an offered task go", { decisionId: Id, characterId: Id }),
  "attempt-task": anyone(
    "Attempt a task whose difficulty is already set: by an NPC, an object, an item or a distance",
    {
      ...acting,
      npcId: Id.nullable().default(null),
      action: Action.nullable().default(null),
      title: Line,
      stat: Stat,
      commitment: Commitment,
      team,
      narration,
    },
  ),
  "propose-task": anyone("Propose a task for the GM to rate", {
    ...acting,
    title: Line,
    stat: Stat,
    commitment: Commitment,
    /** It goes ahead without the others if, once it is rated, they can no longer come together. */
    team,
    action: Action.nullable().default(null),
    askFirst: z.boolean().default(false),
    narration,
  }),
  "rate-proposal": gm("Rate a proposed task, which resolves it or sends it back as an offer", {
    decisionId: Id,
    rating: Rating,
  }),
  "drop-proposal": anyone("Withdraw a proposal, or as GM turn it down", { decisionId: Id, note: Note }),
  "retry-task": anyone("Try a failed or sealed task again", {
    entryId: Id,
    decisionId: ActionId,
    commitment: Commitment,
    team,
  }),
  "rule-retry": gm("Forbid or allow trying a task again", { entryId: Id, retry: RetryRule }),
  "unseal-task": gm("Show the outcome of a sealed task", { entryId: Id }),
  "answer-reroll": anyone("Keep a die, reroll it for 1 XP, or ask allies to pay", {
    decisionId: Id,
    answer: z.enum(["keep", "reroll", "ask"]),
  }),
  "answer-ally": anyone("Pay for an ally's reroll, or decline", { decisionId: Id, characterId: Id, pay: z.boolean() }),
  "describe-effect": anyone("Say what a minor or major effect is", { decisionId: Id, text: Line }),
  "use-ability": anyone("Use an ability that needs no roll", {
    ...acting,
    ability: Name,
    note: Remark,
    ...effects,
    emptyPool: z.boolean().default(false),
  }),
  "roll-dice": anyone("Roll NdM+K", {
    ...inScene,
    characterId: Id.nullable().default(null),
    dice: requiredText(LIMITS.name),
    label: Remark,
  }),

  intrude: gm("Intrude on a character", { ...inScene, characterId: Id, intrusion: Intrusion }),
  "intrude-on-task": gm("Intrude on a character's latest routine success", { entryId: Id, intrusion: Intrusion }),
  "use-free-intrusion": gm("Use the free intrusion of a natural 1, or with null let it go", {
    decisionId: Id,
    /** defence.one: on a failed defence, it may simply be 2 more damage. */
    intrusion: z.union([Intrusion, z.literal("more-damage")]).nullable(),
  }),
  "answer-intrusion": anyone("Accept an intrusion, or refuse it for 1 XP", { decisionId: Id, accept: z.boolean() }),
  "give-xp": anyone("Give away an intrusion's second XP", { decisionId: Id, characterId: Id, reason: Line }),
  "award-xp": gm("Award XP for a discovery; with no scene it goes into the game's log", {
    sceneId: Id.nullable().default(null),
    audience: Audience.default("everyone"),
    characterIds: Ids,
    amount: whole(1, 20),
    reason: Line,
  }),

  ...FIGHT_COMMANDS,
  ...CHARACTER_COMMANDS,
  ...MEMBER_COMMANDS,

  "set-gravity": gm("Give a character a gravity of their own, or with null the scene's", {
    characterId: Id,
    gravity: Gravity.nullable(),
  }),
  "set-adrift": anyone("In zero gravity, reach a surface or be left with none", {
    sceneId: Id,
    characterId: Id,
    adrift: z.boolean(),
  }),
  travel: gm("Make a journey; its time passes now, or is left pending for its travellers", {
    sceneId: Id,
    label: Remark,
    characterIds: Ids,
    legs: z.array(Leg).min(1).max(LIMITS.legs),
    passTime: z.boolean().default(true),
  }),

  "void-action": gm("Reverse an action; its die stays on show", {
    entryId: Id,
    /** For a defence: its attack is declared anew, to be met again. */
    again: z.boolean().default(false),
    reason: Line,
  }),
  "rerate-task": gm("Resolve a task again with the same die and commitment", {
    entryId: Id,
    difficulty: whole(0, LIMITS.derivedDifficulty),
    circumstances: z.array(Circumstance).max(LIMITS.claims),
    /** fight.area: new levels for some of its foes, in place of `difficulty`. */
    levels: z
      .array(z.object({ npcId: Id, difficulty: whole(0, LIMITS.difficulty) }))
      .max(LIMITS.foes)
      .default([]),
    /** Positions in the card's `claims` that the GM disallows. */
    struck: z.array(whole(0, LIMITS.listItems)).max(LIMITS.listItems).default([]),
    reason: Line,
  }),
} as const;

export type CommandName = keyof typeof COMMANDS;

/** What a client sends: fields with a default may be left out. */
export type CommandInput<Name extends CommandName> = z.input<(typeof COMMANDS)[Name]["body"]>;
export type CommandBody<Name extends CommandName> = z.output<(typeof COMMANDS)[Name]["body"]>;
export type Command = { [Name in CommandName]: { readonly name: Name; readonly body: CommandBody<Name> } }[CommandName];

/** The corrections. Each can be tried first at `POST /api/games/:gameId/previews/<name>`, which changes nothing. */
export const PREVIEWABLE = ["edit-character", "edit-npc", "void-action", "rerate-task"] as const;
export type Previewable = (typeof PREVIEWABLE)[number];
