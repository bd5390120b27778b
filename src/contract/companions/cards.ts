import { z } from "zod";
import { Card, Modifier, Outcome } from "../common/card.ts";
import { Id, Named } from "../common/primitives.ts";
import { Harm } from "../creatures/attack.ts";
import { Affliction } from "../effects/shorthand.ts";
import { Distance } from "../fights/fight.ts";

const Deed = z.discriminatedUnion("kind", [
  /** It has become its character's companion, or has ceased to be. */
  z.object({ kind: z.enum(["joins", "leaves", "pass"]) }),
  z.object({ kind: z.literal("attack"), npc: Named }),
  z.object({ kind: z.literal("move"), npc: Named, distance: Distance }),
  z.object({ kind: z.literal("help"), ally: Named, title: z.string() }),
  z.object({ kind: z.literal("task"), title: z.string() }),
  /** An NPC's attack on it, as declared. Its defence has a card of its own. */
  z.object({
    kind: z.literal("attacked"),
    npc: Named,
    group: Named.exactOptional(),
    title: z.string(),
    status: z.enum(["open", "answered", "withdrawn"]),
  }),
  z.object({ kind: z.literal("defence"), npc: Named, title: z.string() }),
]);

/** fight.companion: what one does, or what befalls it. */
const Companion = Card.extend({
  kind: z.literal("companion"),
  companion: Named,
  /** Whose companion it was. */
  characterId: Id,
  deed: Deed,
  /** Null if the deed has none, or while a task waits to be rated. */
  roll: z
    .object({
      /** Null if it was routine or impossible. */
      die: z.number().nullable(),
      outcome: Outcome,
      modifiers: z.array(Modifier),
      /** Before the modifiers, and the number to reach after them. Both are null for a player if it is `secret`. */
      difficulty: z.number().nullable(),
      target: z.number().nullable(),
      secret: z.boolean(),
    })
    .nullable(),
  /** A blow that landed, its own or on it. What was `dealt` through a foe's Armor is null unless its health is revealed. */
  wound: z
    .object({
      damage: z.number(),
      dealt: z.number().nullable(),
      felled: z.boolean(),
      inflicts: Affliction.exactOptional(),
      effects: Harm.shape.effects,
    })
    .nullable(),
});

export const COMPANION_CARDS = [Companion] as const;
