import { z } from "zod";
import { anyone, gm, Note } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Remark } from "../common/primitives.ts";
import { effects } from "../effects/effect.ts";
import { ItemDetails } from "../items/item.ts";
import { CharacterType, Guided, PricedBenefit, Step } from "./growth.ts";
import { Sheet, SheetChanges } from "./sheet.ts";

export const CHARACTER_COMMANDS = {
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
    /** What identified items do, of those of which nobody has said so yet. */
    itemEffects: z
      .array(z.object({ itemId: Id, effects: effects.unwrap() }))
      .max(LIMITS.listItems)
      .default([]),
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
  "set-portrait": anyone("Give one's character, or as GM any character or NPC, a portrait; with null, none", {
    holderId: Id,
    pictureId: Id.nullable(),
  }),
  "set-gm-notes": gm("Write the GM's own notes on a character", { characterId: Id, gmNotes: Note }),
  "set-character-types": gm("Replace the types that the guided creator offers", {
    types: z.array(CharacterType).min(1).max(LIMITS.listItems),
  }),
  advance: anyone("Buy a step toward the next tier", { characterId: Id, step: Step }),
  "offer-benefit": gm("Offer a character a benefit at a price in XP; voiding its card withdraws it", {
    characterId: Id,
    benefit: PricedBenefit,
  }),
  "answer-benefit": anyone("Buy a benefit, or decline it", { decisionId: Id, accept: z.boolean() }),
} as const;
