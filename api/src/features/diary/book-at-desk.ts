import type { DeskBooking } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import type { UserRow } from '../../db/models/user';
import type { VisitRow } from '../../db/models/visit';
import type { Emit } from '../../events';
import { clientAtDesk } from '../clients/client-at-desk';
import { quoteServices } from '../services/menu';
import { insertVisit } from '../visits/insert-visit';
import { refuseClash } from './clashes';
import { placeAtDesk } from './place-at-desk';

interface Order {
  salon: SalonRow;
  user: UserRow;
  booking: DeskBooking;
  now: number;
  emit: Emit;
}

/**
 * The caller holds the salon's lock. The visit belongs to no account, even when its
 * client is linked to one, since nobody verified the phone that links them.
 */
export async function insertDeskVisit(trx: Knex, order: Order): Promise<VisitRow> {
  const { salon, user, now, emit } = order;
  const { override, ...booking } = order.booking;
  const client = await clientAtDesk(trx, salon.id, booking, now);
  const quotes = await quoteServices(trx, salon.id, booking.service_ids, 'service_ids');
  const { startsAt, assignments, clash } = await placeAtDesk(trx, { ...booking, salon, quotes });
  refuseClash(clash, override);

  const columns = {
    status: 'confirmed',
    source: booking.source,
    starts_at: startsAt,
    note: booking.note,
  } as const;
  const details = { salon, client, quotes, assignments, columns };
  return insertVisit(trx, details, { side: 'salon', user, now, emit });
}
