import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import type { Backfill } from '../backfill';
import { createTable } from './columns';

interface Keyed {
  id: number;
  salon_id: number;
  idempotency_key: string;
}
interface Visit extends Keyed {
  customer_id: number | null;
  source: string;
  request_hash: string;
}
interface Receipt extends Keyed {
  appointment_id: number;
  request_hash: string;
}
interface Payment extends Keyed {
  appointment_id: number | null;
  gift_card_id: number;
  kind: string;
  method: string;
  amount: number;
}

const IST_OFFSET_MS = 330 * 60_000;

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function monthOf(instant: number): number {
  const date = new Date(instant + IST_OFFSET_MS);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

function keyOfVisit({ id, customer_id, source, idempotency_key, request_hash }: Visit): object {
  // The desk's keys were already stored as this hash.
  const sent =
    source === 'online'
      ? { path: '/api/appointments', key_hash: hashOf(`${customer_id}  ${idempotency_key}`) }
      : { path: '/api/salons/:id/appointments', key_hash: idempotency_key };
  return { ...sent, request_hash, record_id: id };
}

function keyOfReceipt({ appointment_id, idempotency_key, request_hash }: Receipt): object {
  const key_hash = hashOf(` ${appointment_id} ${idempotency_key}`);
  return { path: '/api/appointments/:id/checkout', key_hash, request_hash, record_id: appointment_id };
}

async function keyOfPayment(trx: Knex, payment: Payment): Promise<object> {
  const { salon_id, appointment_id, idempotency_key, kind, method, amount } = payment;
  if (appointment_id) {
    return {
      path: '/api/appointments/:id/payments',
      key_hash: hashOf(` ${appointment_id} ${idempotency_key}`),
      request_hash: hashOf(JSON.stringify({ kind, method, amount: Math.abs(amount) })),
      record_id: appointment_id,
    };
  }
  const card = await trx('gift_cards').where({ id: payment.gift_card_id }).first();
  const months = monthOf(card.expires_at) - monthOf(card.created_at);
  return {
    path: '/api/salons/:id/gift-cards',
    key_hash: hashOf(` ${salon_id} ${idempotency_key}`),
    request_hash: hashOf(JSON.stringify({ amount, method, months, recipient: card.recipient })),
    record_id: card.id,
  };
}

async function keep(trx: Knex, keys: object[]): Promise<void> {
  await trx('request_keys').insert(keys).onConflict().ignore();
}

function withKey(rows: Knex.QueryBuilder): void {
  rows.whereNotNull('idempotency_key');
}

// The keys of visits, receipts and payments move to one table. Their columns stay, for the previous release.
export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  await createTable(knex, 'request_keys', (table) => {
    table.string('path', 100).notNullable();
    table.string('key_hash', 64).notNullable();
    table.string('request_hash', 64).notNullable();
    table.integer('record_id').unsigned();
    table.primary(['path', 'key_hash']);
  });

  await backfill<Visit>('appointments', (trx, rows) => keep(trx, rows.map(keyOfVisit)), withKey);
  await backfill<Receipt>('receipts', (trx, rows) => keep(trx, rows.map(keyOfReceipt)), withKey);
  await backfill<Payment>(
    'payments',
    async (trx, rows) => keep(trx, await Promise.all(rows.map((row) => keyOfPayment(trx, row)))),
    withKey,
  );
}
