import type { SalonRow } from '../../db/models/salon';

export function isPremium(salon: Pick<SalonRow, 'premium_until'>, now: number): boolean {
  return salon.premium_until !== null && salon.premium_until > now;
}
