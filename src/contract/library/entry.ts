import { z } from "zod";
import { Ability, Armor, Attack, Gear, Skill } from "../characters/sheet.ts";
import { LIMITS } from "../common/limits.ts";
import { Name, optionalText, requiredText, whole } from "../common/primitives.ts";
import { NpcDetails } from "../creatures/npc.ts";
import { ItemDetails, ItemKind } from "../items/item.ts";

/** A random table. A row comes up in proportion to its `weight`, and may stand for the library's entry of that kind and name. */
export const RandomTable = z.object({
  name: Name,
  text: optionalText(LIMITS.text),
  rows: z
    .array(
      z.object({
        weight: whole(1, LIMITS.quantity),
        text: requiredText(LIMITS.text),
        entry: z
          .object({ kind: z.enum(["weapon", "armor", "gear", "cypher", "artifact", "creature", "table"]), name: Name })
          .exactOptional(),
      }),
    )
    .min(1)
    .max(LIMITS.tableRows),
});
export type RandomTable = z.infer<typeof RandomTable>;

/** With `item` it is an oddity, a material or some other thing of a level, and is given as one. */
const KeptGear = Gear.extend({
  item: z.object({ kind: ItemKind.exclude(["cypher", "artifact"]), level: ItemDetails.shape.level }).exactOptional(),
});

/**
 * What a library keeps. Its `details` are what a sheet or a game takes a copy of. They hold only effects that a person
 * has accepted: suggestions are read from the text whenever they are wanted.
 */
export const LibraryEntry = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("ability"), details: Ability }),
  z.object({ kind: z.literal("skill"), details: Skill }),
  z.object({ kind: z.literal("weapon"), details: Attack }),
  z.object({ kind: z.literal("armor"), details: Armor }),
  z.object({ kind: z.literal("gear"), details: KeptGear }),
  z.object({ kind: z.literal("cypher"), details: ItemDetails }),
  z.object({ kind: z.literal("artifact"), details: ItemDetails }),
  z.object({ kind: z.literal("creature"), details: NpcDetails }),
  z.object({ kind: z.literal("table"), details: RandomTable }),
]);
export type LibraryEntry = z.infer<typeof LibraryEntry>;

export type EntryOf<Kind extends LibraryEntry["kind"]> = Extract<LibraryEntry, { kind: Kind }>;
