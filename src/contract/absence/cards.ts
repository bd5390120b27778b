import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id, Named } from "../common/primitives.ts";

/** The GM's proposal to play out the rest of a fight, or with `stopped`, how far that went. */
const PlayOut = Card.extend({
  kind: z.literal("play-out"),
  status: z.enum(["proposed", "agreed", "declined", "lapsed", "withdrawn", "stopped"]),
  /** The window in which it was written. */
  windowId: Id,
  /** One for each player. */
  answers: z.array(z.object({ characterId: Id, memberId: Id, agree: z.boolean(), byGm: z.boolean() })),
  /** The NPC turns that were played. */
  rounds: z.number(),
  /** `stalled`: nobody of the party would attack. `gm`: something came up that no order covers. */
  stop: z.enum(["won", "danger", "limit", "stalled", "gm"]).nullable(),
  /** Whom the worst dice would have brought down. The GM's alone, since it tells of their Pools. */
  atRisk: z.array(Named),
});

export const ABSENCE_CARDS = [PlayOut] as const;
