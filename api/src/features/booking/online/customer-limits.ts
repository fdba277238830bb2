import { fold, HOLDING_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, phrase } from '../../../platform/http/refusals';
import type { VisitRow } from '../../visits';
import { upcomingAt } from '../../visits';

const MOST_UPCOMING = 5;

type Wanted = Pick<VisitRow, 'customer_id' | 'for_name' | 'starts_at' | 'ends_at'> & { id?: number };

/** One person cannot be in two chairs at once, at any salon. The caller holds the customer's lock. */
export async function refuseOverlap(trx: Knex, wanted: Wanted): Promise<void> {
  const overlapping: Pick<VisitRow, 'for_name'>[] = await trx('appointments')
    .select('for_name')
    .where('customer_id', wanted.customer_id)
    .whereIn('status', HOLDING_STATUSES)
    .where('starts_at', '<', wanted.ends_at)
    .where('ends_at', '>', wanted.starts_at)
    .whereNot('id', wanted.id ?? 0);

  const person = fold(wanted.for_name ?? '');
  if (!overlapping.some((visit) => fold(visit.for_name ?? '') === person)) return;
  const message = wanted.for_name
    ? phrase('{name} already has an appointment at that time', { name: wanted.for_name })
    : 'You already have an appointment at that time';
  throw conflict('overlapping_visit', message, 'date');
}

export async function refuseTooMany(
  trx: Knex,
  salonId: number,
  customerId: number,
  now: number,
): Promise<void> {
  const upcoming: Pick<VisitRow, 'id' | 'party_id'>[] = await trx('appointments')
    .select('id', 'party_id')
    .where({ salon_id: salonId, customer_id: customerId })
    .modify(upcomingAt(now));
  // A party counts once.
  if (
    new Set(upcoming.map(({ id, party_id }) => (party_id ? `party ${party_id}` : id))).size >= MOST_UPCOMING
  ) {
    throw conflict(
      'too_many_visits',
      phrase('You can have at most {most} upcoming appointments at one salon', { most: MOST_UPCOMING }),
    );
  }
}
