export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window;
}

/** Asks the user's leave, and answers with null if the browser will not subscribe. */
export async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON | null> {
  try {
    // First, while the tap still counts as one.
    if ((await Notification.requestPermission()) !== "granted") return null;
    await navigator.serviceWorker.register("/push-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // One left from another site's key, or from another account, would be in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  } catch {
    return null;
  }
}
