import { addMonths, DAY_MS, dayOf, instantAt } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../../platform/code';
import { keyOf } from '../../../platform/db/key';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

const CODE_LENGTH = 16;

interface Sale {
  salon_id: number;
  taken_by: number;
  amount: number;
  method: 'cash' | 'card' | 'upi';
  months: number;
  recipient?: string | null;
}

function expiryOf(soldAt: number, months: number): number {
  return instantAt(addMonths(dayOf(soldAt), months)) + DAY_MS - 1;
}

/** Issues a card with the first line of its ledger and the payment for it, and returns its id. */
export async function sellCard(trx: Knex, sale: Sale, now: number): Promise<number> {
  const { salon_id, taken_by, amount, method, months, recipient } = sale;
  const { id } = await GiftCardRow.query(trx).insert({
    salon_id,
    code: newCode(CODE_LENGTH),
    amount,
    balance: amount,
    recipient,
    recipient_key: keyOf(recipient ?? ''),
    expires_at: expiryOf(now, months),
    created_at: now,
  });
  const movement = { gift_card_id: id, amount, created_at: now };
  await GiftCardEntryRow.query(trx).insert({ ...movement, kind: 'sale' });
  await trx('payments').insert({
    ...movement,
    salon_id,
    kind: 'gift_card_sale',
    method,
    taken_by,
  });
  return id;
}
