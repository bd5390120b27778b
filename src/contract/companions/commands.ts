import { z } from "zod";
import { ActionId, anyone, gm } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Line, Name, whole } from "../common/primitives.ts";
import { CompanionOrders } from "./companion.ts";

export const COMPANION_COMMANDS = {
  "set-companion": gm("Make an NPC a character's companion, or with null take it back", {
    npcId: Id,
    characterId: Id.nullable(),
  }),
  "name-companion": anyone("Name the companion that an ability or an item always gives, which brings it into play", {
    characterId: Id,
    source: Name,
    name: Name,
  }),
  "order-companion": anyone("Set a companion's standing orders", { npcId: Id, orders: CompanionOrders }),
  "companion-act": anyone("Act with a companion; outside a fight it can only help or try a task", {
    sceneId: Id,
    npcId: Id,
    decisionId: ActionId.describe("In a fight, the `companion-action` decision that the page showed."),
    deed: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("attack"), targetId: Id }),
      z.object({ kind: z.literal("help"), allyId: Id, task: Line }),
      /** Its die falls when the GM rates it. */
      z.object({ kind: z.literal("task"), title: Line }),
      z.object({ kind: z.literal("move"), targetId: Id, closer: z.boolean() }),
      z.object({ kind: z.literal("pass") }),
    ]),
  }),
  "companion-defend": anyone("Roll a companion's defence, and with `all` every other that it owes, until it falls", {
    decisionId: Id,
    all: z.boolean().default(false),
  }),
  "rate-companion": gm("Rate a companion's task, which rolls it; to refuse it, void its card", {
    decisionId: Id,
    difficulty: whole(0, LIMITS.difficulty),
    secret: z.boolean().default(false),
  }),
} as const;
