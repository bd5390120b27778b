import { z } from "zod";
import { Instant } from "../common/primitives.ts";

/** `POST /api/games/:gameId/visit`. `lastVisitAt` is when the visit before this one ended; null on a first one. */
export const Visit = z.object({ lastVisitAt: Instant.nullable() });
export type Visit = z.infer<typeof Visit>;
