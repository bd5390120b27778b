import type { VapidKeys } from "web-push";
import type { PushSubscription } from "../../contract/alerts.ts";
import type { Db } from "../db/tables.ts";
import { DAY, SECOND } from "../time.ts";
import type { Message } from "./wording.ts";

/** Those of Chrome and its kin, Firefox, Safari and Edge. An endpoint comes from a user, so no other host is called. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** `standIn` is an origin that tests give the server's constructor. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  // No real one has other characters, with which it could outgrow what PostgreSQL will index.
  if (/[^!-~]/.test(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  return origin === standIn || (protocol === "https:" && PUSH_SERVICES.test(host) && username + password === "");
}

/** The site's own key pair, made when first needed. */
export async function pushKeys(db: Db): Promise<VapidKeys> {
  const stored = await db.selectFrom("site_secrets").select("value").where("name", "=", "push").executeTakeFirst();
  if (stored) return JSON.parse(stored.value) as VapidKeys;
  const { generateVAPIDKeys } = await import("web-push");
  await db
    .insertInto("site_secrets")
    .values({ name: "push", value: JSON.stringify(generateVAPIDKeys()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return pushKeys(db);
}

/** False if the subscription is over. Throws if it is worth trying again. */
export async function sendPush(db: Db, subscription: PushSubscription, message: Message): Promise<boolean> {
  const { protocol, origin } = new URL(message.url);
  const vapidDetails = {
    ...(await pushKeys(db)),
    subject: protocol === "https:" ? origin : "mailto:tirada@example.org",
  };
  const { generateRequestDetails } = await import("web-push");
  const { endpoint, method, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
    vapidDetails,
    TTL: DAY / SECOND,
  });
  const response = await fetch(endpoint, {
    method,
    headers,
    body: new Uint8Array(body),
    redirect: "error",
    signal: AbortSignal.timeout(15 * SECOND),
  });
  await response.body?.cancel();
  if (response.status === 404 || response.status === 410) return false;
  if (!response.ok) throw new Error(`The push service answered ${response.status}`);
  return true;
}
