import type { Knex } from 'knex';
import { OutboxRow } from './outbox-row';
import { queueSms } from './queue';

/** Queues a message's SMS, if it still has one. Of all who learn of one failure, only one clears the column. */
export async function fallBack(trx: Knex, message: OutboxRow, now: number): Promise<void> {
  const { id, kind, recipient, user_id, appointment_id, useless_at, fallback } = message;
  if (!fallback || now >= (useless_at ?? Number.POSITIVE_INFINITY)) return;
  const isFirst = await OutboxRow.query(trx)
    .patch({ fallback: null, fell_back_at: now })
    .where({ id })
    .whereNotNull('fallback');
  if (!isFirst) return;
  const envelope = { kind, to: recipient, userId: user_id, visitId: appointment_id ?? undefined };
  await queueSms(trx, { ...envelope, uselessAt: useless_at ?? undefined }, fallback, now);
}
