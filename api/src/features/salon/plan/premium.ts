import type { SalonRow } from '../salon-row';

export function isPremium(salon: Pick<SalonRow, 'premium_until'>, now: number): boolean {
  return salon.premium_until !== null && salon.premium_until > now;
}
