import {
  APPS,
  type AppName,
  KEPT_DAYS_CACHE,
  type KeptDay,
  manifestPathOf,
  SERVICE_WORKER_PATH,
} from '@nikhaar/contract';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useEffect } from 'react';

/** Fails where a browser has no service workers, as on plain HTTP or in some private windows. */
export async function startWorker(app: AppName): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(SERVICE_WORKER_PATH, { scope: APPS[app].path });
}

async function keep(app: AppName, userId: number, salonId: number, json: string): Promise<void> {
  const cache = await caches.open(KEPT_DAYS_CACHE + userId);
  await cache.put(`${APPS[app].path}?salon=${salonId}`, new Response(json));
}

/** Makes the page's part of the site installable, and keeps `today` for when there is no connection. */
export function useKeptDay(app: AppName, salonId: number, today: KeptDay | undefined): void {
  const userId = useSession().user?.id;
  const json = today && JSON.stringify(today);

  // Both are extras, so a browser that refuses them still shows the page.
  useEffect(() => {
    if (userId && json) keep(app, userId, salonId, json).catch(() => undefined);
  }, [app, userId, salonId, json]);

  useEffect(() => {
    startWorker(app).catch(() => undefined);
    // It stays for the rest of the visit, so the browser's menu installs the same thing from every later page.
    document.querySelector('link[rel=manifest]')?.setAttribute('href', manifestPathOf(app));
  }, [app]);
}
