import { z } from "zod";
import { Id, Instant, requiredText } from "../common/primitives.ts";
import { AlertChoices } from "./alerts.ts";

/** How soon a member hears of a scene's new posts. It has no bearing on turns, deadlines, whispers or mentions. */
export const Pace = z.enum(["at-once", "daily", "never"]);
export type Pace = z.infer<typeof Pace>;

/** The hour, in the reader's time zone, of the daily alert. */
export const DAILY_HOUR = 19;

/** `POST /api/games/:gameId/follows`. It answers with `Follows`. */
export const Follow = z.object({ sceneId: Id, pace: Pace });
export type Follow = z.infer<typeof Follow>;

/** `GET /api/games/:gameId/follows`: every scene that I can see, with what I chose or else its default. */
export const Follows = z.object({ follows: z.array(Follow) });
export type Follows = z.infer<typeof Follows>;

/** `POST /api/games/:gameId/discord`. It answers with `Discord`, as do `DELETE` and `POST …/discord/test`. */
export const SetWebhook = z.object({ url: requiredText(500), language: AlertChoices.shape.language });
export type SetWebhook = z.infer<typeof SetWebhook>;

/** A webhook that is `gone` has been deleted in Discord, and is not called again. */
const WebhookFailure = z.enum(["gone", "limited", "refused", "unreachable"]);
export type WebhookFailure = z.infer<typeof WebhookFailure>;

/** `GET /api/games/:gameId/discord`. No answer holds the webhook's token. */
export const Discord = z.object({
  webhook: z
    .object({
      /** Discord's own number for it, by which the GM can tell which it is. */
      number: z.string(),
      language: AlertChoices.shape.language,
      /** A test message is on its way. */
      testing: z.boolean(),
      sentAt: Instant.nullable(),
      lastFailure: z.object({ at: Instant, why: WebhookFailure }).nullable(),
    })
    .nullable(),
});
export type Discord = z.infer<typeof Discord>;
