// What a provider says of a message after accepting it. Reports repeat, come in any order, and can come before
// the reply to the request that sent the message, or when that reply was lost.
import type { Knex } from 'knex';
import { transact } from '../db/transaction';
import { channelOf } from './channels';
import { fallBack } from './fall-back';
import { DELIVERIES, type Delivery, OutboxRow } from './outbox-row';

export interface Report {
  providerId: string;
  delivery: Delivery;
  reason?: string;
}

export function recordReport(db: Knex, message: OutboxRow, report: Report, now: number): Promise<void> {
  const { delivery, providerId, reason = 'The provider gave no reason' } = report;
  const earlier = DELIVERIES.slice(0, DELIVERIES.indexOf(delivery));
  const outcome: Partial<OutboxRow> =
    delivery === 'failed'
      ? { status: 'failed', last_error: reason.slice(0, 500) }
      : { status: 'sent', sent_at: message.sent_at ?? now, last_error: null };

  return transact(db, {}, async (trx) => {
    const isNews = await OutboxRow.query(trx)
      .patch({
        ...outcome,
        ...(['delivered', 'read'].includes(delivery) && { fallback: null }),
        delivery,
        provider_id: providerId,
        payload: channelOf(message.channel).secret?.blank(message.payload) ?? message.payload,
      })
      .where('id', message.id)
      .where((either) => either.whereNull('delivery').orWhereIn('delivery', earlier));
    if (isNews && delivery === 'failed') await fallBack(trx, message, now);
  });
}
