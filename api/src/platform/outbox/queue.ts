import type { Knex } from 'knex';
import { OutboxRow } from './outbox-row';
import type { ChannelName, Email, Payloads, Sms } from './payloads';

export interface Envelope {
  kind: string;
  to: string;
  userId?: number | null;
  visitId?: number;
  /** At once, unless given. */
  dueAt?: number;
  /** For a message that must not arrive late, such as a reminder or a link that expires. */
  uselessAt?: number;
  /** Goes to the same number if the message fails. */
  fallback?: Sms;
}

/** Call it in the transaction that makes the change, so that both happen or neither does. */
export async function queueOn<Name extends ChannelName>(
  trx: Knex,
  channel: Name,
  envelope: Envelope,
  payload: Payloads[Name],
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
    fallback: envelope.fallback ? JSON.stringify(envelope.fallback) : null,
    created_at: now,
  });
}

export function queueEmail(trx: Knex, envelope: Envelope, email: Email, now: number): Promise<void> {
  return queueOn(trx, 'email', envelope, email, now);
}

export function queueSms(trx: Knex, envelope: Envelope, sms: Sms, now: number): Promise<void> {
  return queueOn(trx, 'sms', envelope, sms, now);
}
