import type { DeskBooking } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import type { UserRow } from '../../db/models/user';
import { VisitRow } from '../../db/models/visit';
import { hashOf } from '../../hash';
import { conflict } from '../../http/refusals';
import { clientAtDesk } from '../clients/client-at-desk';
import { quoteServices } from '../services/menu';
import { insertVisit } from '../visits/insert-visit';
import { refuseClash } from './clashes';
import { placeAtDesk } from './place-at-desk';

interface Order {
  salon: SalonRow;
  user: UserRow;
  booking: DeskBooking;
  idempotencyKey: string | undefined;
  now: number;
}

/**
 * Returns the visit's id. The caller holds the salon's lock. The visit belongs to no account, even when its
 * client is linked to one, since nobody verified the phone that links them.
 */
export async function insertDeskVisit(trx: Knex, order: Order): Promise<number> {
  const { salon, user, idempotencyKey, now } = order;
  const { override, ...booking } = order.booking;
  const idempotency_key = idempotencyKey && hashOf(`${user.id} ${salon.id} ${idempotencyKey}`);
  const request_hash = idempotencyKey && hashOf(JSON.stringify(booking));

  const earlier =
    idempotency_key && (await VisitRow.query(trx).findOne({ customer_id: null, idempotency_key }));
  if (earlier) {
    if (earlier.request_hash === request_hash) return earlier.id;
    throw conflict(
      'idempotency_key_reused',
      'This booking was already saved with other details. Check the diary.',
    );
  }

  const client = await clientAtDesk(trx, salon.id, booking, now);
  const quotes = await quoteServices(trx, salon.id, booking.service_ids, 'service_ids');
  const { startsAt, assignments, clash } = await placeAtDesk(trx, { ...booking, salon, quotes });
  refuseClash(clash, override);

  const columns = {
    status: 'confirmed',
    source: booking.source,
    starts_at: startsAt,
    note: booking.note,
    idempotency_key,
    request_hash,
  } as const;
  const details = { salon, client, quotes, assignments, columns };
  return (await insertVisit(trx, details, { side: 'salon', user, now })).id;
}
