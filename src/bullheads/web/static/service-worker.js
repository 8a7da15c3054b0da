// Shows pushes, and opens their page. It handles no request and stores nothing, so it can serve no old code.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, text, path } = event.data.json();
  // A table's newer push takes the place of its older one.
  const options = {
    body: text,
    tag: `/${path}`,
    renotify: true,
    data: path,
    icon: "static/art/icon-192.png",
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(self.registration.scope + event.notification.data));
});

async function openPage(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === address);
  return open ? open.focus() : self.clients.openWindow(address);
}
