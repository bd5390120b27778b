import { z } from "zod";
import { Id, Instant } from "../common/primitives.ts";

/** `GET /api/games/:gameId/activity`: each seated player, those who are drifting first and then the longest unseen. */
export const Activity = z.object({
  players: z.array(
    z.object({
      memberId: Id,
      lastVisitAt: Instant,
      lastPostAt: Instant.nullable(),
      missed: z.int(),
      drifting: z.boolean(),
      /** Set for a day after a nudge, in which they cannot get another. */
      nudgedAt: Instant.nullable(),
    }),
  ),
});
export type Activity = z.infer<typeof Activity>;

/** `POST /api/games/:gameId/nudges`. It answers with `Activity`. */
export const Nudge = z.object({ memberId: Id });
