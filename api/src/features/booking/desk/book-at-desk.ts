import type { DeskBooking } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Emit } from '../../../platform/events';
import type { UserRow } from '../../identity';
import type { SalonRow } from '../../salon';
import { clientAtDesk, quoteServices } from '../../salon';
import type { VisitRow } from '../../visits';
import { insertVisit, offersTo } from '../../visits';
import { refuseClash } from './clashes';
import { placeAtDesk } from './place-at-desk';

interface Order {
  salon: SalonRow;
  user: UserRow;
  booking: DeskBooking;
  /** Visits whose time counts as free, since they ended early. */
  overIds?: number[];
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
  const ignored = {
    visitIds: order.overIds,
    offerIds: await offersTo(trx, salon.id, { client_id: client.id }),
  };
  const { assignments, clash } = await placeAtDesk(trx, { ...booking, salon, quotes, ignored });
  refuseClash(clash, override);

  const columns = {
    status: 'confirmed',
    source: booking.source,
    note: booking.note,
  } as const;
  const details = { salon, client, quotes, assignments, columns };
  return insertVisit(trx, details, { side: 'salon', user, now, emit });
}
