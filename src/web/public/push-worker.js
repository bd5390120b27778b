// Shows pushes, and nothing else: it caches nothing, so a page is never older than the server.

self.addEventListener("push", (event) => {
  const { title, text, url } = event.data.json();
  const options = {
    body: text.replace(title, "").trim(),
    data: url,
    icon: "/icon-192.png",
    tag: "tirada",
    renotify: true,
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

// The browser has replaced the subscription, perhaps with no page open. Pages check too, as not every browser says so.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

async function subscribeAgain() {
  const { pushEndpoint, pushKey } = await (await fetch("/api/account/alerts")).json();
  // Whoever is signed in here has not asked for pushes, or nobody is.
  if (!pushEndpoint) return;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const body = JSON.stringify(await self.registration.pushManager.subscribe(options));
  await fetch("/api/account/alerts/push", { method: "POST", headers: { "Content-Type": "application/json" }, body });
}
