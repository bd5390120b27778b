import { z } from "zod";
import { Id, Instant, requiredText, whole } from "../common/primitives.ts";

export const AlertKind = z.enum(["turn", "deadline", "whisper", "mention", "nudge", "post"]);
export type AlertKind = z.infer<typeof AlertKind>;

/**
 * `GET /api/alerts`: deadlines that are near, whispers and mentions that I have not read, and a nudge since my last visit.
 * A nudge is about the whole game, and has its log's id for both a scene and an entry.
 */
export const Alerts = z.object({
  alerts: z.array(
    z.object({
      kind: AlertKind.exclude(["post"]),
      at: Instant,
      gameId: Id,
      gameName: z.string(),
      sceneId: Id,
      entryId: Id,
    }),
  ),
});
export type Alerts = z.infer<typeof Alerts>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const MinuteOfDay = whole(0, 24 * 60 - 1);

/** `POST /api/account/alerts`. It answers with `AlertSettings`, as do the routes below. */
export const AlertChoices = z.object({
  language: z.enum(["es", "en"]),
  timeZone: requiredText(100).refine(isTimeZone),
  /** Nothing is pushed or mailed from one to the other. */
  quiet: z.object({ from: MinuteOfDay, to: MinuteOfDay }).nullable(),
  email: z.string().max(300).trim().pipe(z.email()).nullable(),
});
export type AlertChoices = z.infer<typeof AlertChoices>;

/** What became of the latest mail to an address. One that is `delayed` will be tried again, and one that `failed` will not. */
const MailStatus = z.enum(["sending", "sent", "delayed", "failed"]);
export type MailStatus = z.infer<typeof MailStatus>;

/** `GET /api/account/alerts` */
export const AlertSettings = z.object({
  /** Null until they are first saved. */
  choices: z.object({ ...AlertChoices.shape, timeZone: z.string(), email: z.string().nullable() }).nullable(),
  /** An address gets nothing but its code until that is typed in. */
  emailConfirmed: z.boolean(),
  /** Null with no address. */
  mailStatus: MailStatus.nullable(),
  /** Whether this site can send e-mail at all. */
  canMail: z.boolean(),
  pushKey: z.string(),
  /** Whether this device, as signed in, gets pushes. */
  subscribed: z.boolean(),
  /** Where it asked for them, even if its push service has since ended that subscription. */
  pushEndpoint: z.string().nullable(),
});
export type AlertSettings = z.infer<typeof AlertSettings>;

/** `POST /api/account/alerts/confirm` */
export const ConfirmEmail = z.object({ code: requiredText(40) });

/** The query of `POST /api/unsubscribe`, which a mail's `List-Unsubscribe` header names. */
export const Unsubscribe = z.object({ token: requiredText(200) });

/** `POST /api/account/alerts/push`, as the browser gives it; `DELETE` ends it, and so does signing out. */
export const PushSubscription = z.object({
  endpoint: z.url().max(2_000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});
export type PushSubscription = z.infer<typeof PushSubscription>;
