import type { VapidKeys } from "web-push";
import type { PushSubscription } from "../../contract/site/alerts.ts";
import { SECOND } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { siteSecret } from "../store/site-secrets.ts";
import type { Failure, Message } from "./letters.ts";

/**
 * Those of Chrome and its kin (stable, and the other channels), Firefox, Safari and Edge.
 * An endpoint comes from a user, so no other host is called.
 */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** `standIn` is an origin that tests give the server's constructor. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  // No real one has other characters, with which it could outgrow what PostgreSQL will index.
  if (/[^!-~]/.test(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  return origin === standIn || (protocol === "https:" && PUSH_SERVICES.test(host) && username + password === "");
}

/** The site's own key pair. */
export async function pushKeys(db: Db): Promise<VapidKeys> {
  const make = async (): Promise<string> => JSON.stringify((await import("web-push")).generateVAPIDKeys());
  return JSON.parse(await siteSecret(db, "push", make)) as VapidKeys;
}

interface Push {
  readonly subscription: PushSubscription;
  readonly message: Message;
  /** Whether it should wake a phone that is saving its battery (RFC 8030, 5.3). */
  readonly urgent: boolean;
  /** For how many ms the service should keep it for a device that is away. */
  readonly lasts: number;
}

/** Null once the service has taken it, and "ended" if the subscription is over. */
export async function sendPush(db: Db, now: number, push: Push): Promise<Failure | "ended" | null> {
  const { subscription, message, urgent, lasts } = push;
  const { protocol, origin } = new URL(message.url);
  const vapidDetails = {
    ...(await pushKeys(db)),
    subject: protocol === "https:" ? origin : "mailto:tirada@example.org",
  };
  const { generateRequestDetails } = await import("web-push");
  const { endpoint, method, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
    vapidDetails,
    TTL: Math.floor(lasts / SECOND),
    urgency: urgent ? "high" : "normal",
  });
  const { host } = new URL(endpoint);
  try {
    const response = await fetch(endpoint, {
      method,
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.timeout(15 * SECOND),
    });
    await response.body?.cancel();
    const { ok, status } = response;
    if (ok) return null;
    if (status === 404 || status === 410) return "ended";
    return {
      reason: `${host} answered ${status}`,
      final: status < 500 && status !== 408 && status !== 429,
      retryAt: retryAt(response.headers.get("retry-after") ?? "", now),
    };
  } catch (error) {
    // All that fetch itself says is that it failed.
    const { cause = error } = error as Error;
    return { reason: `${host}: ${String(cause)}`, final: false };
  }
}

/** `Retry-After` holds seconds or a date. */
function retryAt(header: string, now: number): number | undefined {
  return /^\d+$/.test(header) ? now + Number(header) * SECOND : Date.parse(header) || undefined;
}
