import { MINUTE_MS } from '@nikhaar/contract';
import { keepInTab, keptInTab } from '../../data/in-tab';

const KEY = 'pending-favourite';

/** After this long, a sign-in is no longer taken to follow from the tap. */
const LIFETIME_MS = 30 * MINUTE_MS;

/** Remembers the heart that a visitor tapped, for when they come back signed in. */
export function holdFavourite(salonId: number): void {
  keepInTab(KEY, `${salonId}:${Date.now() + LIFETIME_MS}`);
}

/** Hands over the remembered salon, once. */
export function takeHeldFavourite(): number | undefined {
  const [salonId, expiry = 0] = (keptInTab(KEY) ?? '').split(':').map(Number);
  keepInTab(KEY, null);
  return Date.now() < expiry ? salonId : undefined;
}
