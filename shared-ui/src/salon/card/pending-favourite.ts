import { MINUTE_MS } from '@nikhaar/contract';

const KEY = 'pending-favourite';

/** After this long, a sign-in is no longer taken to follow from the tap. */
const LIFETIME_MS = 30 * MINUTE_MS;

/** Remembers the heart that a visitor tapped, for when they come back signed in. */
export function holdFavourite(salonId: number): void {
  try {
    sessionStorage.setItem(KEY, `${salonId}:${Date.now() + LIFETIME_MS}`);
  } catch {
    // Where storage is blocked, the customer taps the heart again.
  }
}

/** Hands over the remembered salon, once. */
export function takeHeldFavourite(): number | undefined {
  try {
    const [salonId, expiry = 0] = (sessionStorage.getItem(KEY) ?? '').split(':').map(Number);
    sessionStorage.removeItem(KEY);
    return Date.now() < expiry ? salonId : undefined;
  } catch {
    return undefined;
  }
}
