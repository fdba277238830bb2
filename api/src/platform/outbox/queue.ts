import type { Knex } from 'knex';
import { OutboxRow } from './outbox-row';
import type { Email, Sms } from './payloads';

export interface Envelope {
  kind: string;
  to: string;
  userId?: number | null;
  visitId?: number;
  /** At once, unless given. */
  dueAt?: number;
  /** For a message that must not arrive late, such as a reminder or a link that expires. */
  uselessAt?: number;
}

async function queue(
  trx: Knex,
  envelope: Envelope,
  { channel, payload }: Pick<OutboxRow, 'channel' | 'payload'>,
  now: number,
): Promise<void> {
  await trx(OutboxRow.tableName).insert({
    channel,
    payload: JSON.stringify(payload),
    kind: envelope.kind,
    recipient: envelope.to,
    user_id: envelope.userId ?? null,
    appointment_id: envelope.visitId ?? null,
    status: 'waiting',
    due_at: envelope.dueAt ?? now,
    useless_at: envelope.uselessAt ?? null,
    created_at: now,
  });
}

/** Call it in the transaction that makes the change, so that both happen or neither does. */
export function queueEmail(trx: Knex, envelope: Envelope, email: Email, now: number): Promise<void> {
  return queue(trx, envelope, { channel: 'email', payload: email }, now);
}

export function queueSms(trx: Knex, envelope: Envelope, sms: Sms, now: number): Promise<void> {
  return queue(trx, envelope, { channel: 'sms', payload: sms }, now);
}
