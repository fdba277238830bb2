import type { SalonRow } from '../../db/models/salon';

/** On one line, as a message or a receipt gives it. */
export function addressOf({
  address,
  locality,
  city,
}: Pick<SalonRow, 'address' | 'locality' | 'city'>): string {
  return [address, locality, city].filter(Boolean).join(', ');
}
