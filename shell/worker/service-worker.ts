// It shows notifications, and the kept diary when a page cannot be fetched. It keeps no page, script or answer of
// the API, so it cannot hold anybody on an old release.
import { KEPT_DAYS_CACHE, type KeptDay, type PushNews } from '@nikhaar/contract';
import { offlinePage } from './offline-page';

declare const self: ServiceWorkerGlobalScope;

async function keptDays(): Promise<KeptDay[]> {
  const days: KeptDay[] = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(KEPT_DAYS_CACHE)) continue;
    for (const kept of await (await caches.open(name)).matchAll(self.registration.scope, {
      ignoreSearch: true,
    }))
      days.push(await kept.json());
  }
  return days;
}

async function openPage({ request, preloadResponse }: FetchEvent): Promise<Response> {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(offlinePage(await keptDays(), Date.now()), {
      headers: {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
        'Cache-Control': 'no-store',
      },
    });
  }
}

self.addEventListener('install', () => void self.skipWaiting());

// With preloading, the request for a page does not wait for this worker to start.
self.addEventListener('activate', (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate' && event.request.method === 'GET') event.respondWith(openPage(event));
});

self.addEventListener('push', (event) => {
  const { title, body, path, tag }: PushNews = event.data?.json() ?? {};
  // Without `renotify`, news that replaces earlier news of its visit would make no sound.
  const options = { body, tag, renotify: true, icon: '/images/icon-192.png', data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

// An open window may hold a bill that is half made, so it is left as it is.
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
