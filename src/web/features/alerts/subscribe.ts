import type { AlertSettings } from "../../../contract/site/alerts.ts";
import { request } from "../../client/request.ts";

export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window;
}

/** Asks the user's leave, and answers with null if the browser will not subscribe. */
export async function subscribe(pushKey: string): Promise<PushSubscriptionJSON | null> {
  try {
    // First, while the tap still counts as one.
    if ((await Notification.requestPermission()) !== "granted") return null;
    return await subscribeAfresh(await pushManager(), pushKey);
  } catch {
    return null;
  }
}

/**
 * A browser may replace or drop its subscription at any time. If this device asked for pushes, the server is given the
 * one that it has now. The settings that come back say `subscribed` only if that is really so.
 */
export async function keepSubscribed(settings: AlertSettings): Promise<AlertSettings> {
  const { pushEndpoint, pushKey, subscribed } = settings;
  if (pushEndpoint === null) return settings;
  const lapsed = { ...settings, subscribed: false };
  if (!canPush() || Notification.permission !== "granted") return lapsed;
  try {
    const manager = await pushManager();
    const current = await manager.getSubscription();
    const known = current?.endpoint === pushEndpoint;
    if (known && subscribed) return settings;
    const subscription = current && !known ? current.toJSON() : await subscribeAfresh(manager, pushKey);
    return await request<AlertSettings>("POST", "/account/alerts/push", subscription);
  } catch {
    return lapsed;
  }
}

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register("/push-worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribeAfresh(manager: PushManager, applicationServerKey: string): Promise<PushSubscriptionJSON> {
  // One that has ended, or is left from another site's key or another account, would be in the way.
  await (await manager.getSubscription())?.unsubscribe();
  return (await manager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}
