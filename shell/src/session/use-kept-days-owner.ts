import { KEPT_DAYS_CACHE } from '@nikhaar/contract';
import { useEffect } from 'react';

async function forgetOthers(userId: number | undefined): Promise<void> {
  const names = await caches.keys();
  const others = names.filter(
    (name) => name.startsWith(KEPT_DAYS_CACHE) && name !== KEPT_DAYS_CACHE + userId,
  );
  if (others.length === 0) return;
  await Promise.all(others.map((name) => caches.delete(name)));
  for (const registration of await navigator.serviceWorker.getRegistrations())
    for (const notification of await registration.getNotifications()) notification.close();
}

/** The diary that a browser keeps for when it has no connection goes as soon as its user is seen to have gone. */
export function useKeptDaysOwner(userId: number | undefined): void {
  // Where there is no cache, as on plain HTTP, nothing was kept.
  useEffect(() => void forgetOthers(userId).catch(() => undefined), [userId]);
}
