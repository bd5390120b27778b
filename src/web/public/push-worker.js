// Shows pushes, and nothing else: it caches nothing, so a page is never older than the server.

self.addEventListener("push", (event) => {
  const { title, text, url } = event.data.json();
  const options = { body: text === title ? "" : text, data: url, icon: "/icon-192.png", tag: "tirada", renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
