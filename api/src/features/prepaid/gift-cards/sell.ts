import { addMonths, DAY_MS, dayOf, instantAt, type MoneyMethod } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../../platform/code';
import { keyOf } from '../../../platform/db/key';
import { notAllowed } from '../../../platform/http/refusals';
import { isPremium, type SalonRow } from '../../salon';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

const CODE_LENGTH = 16;

interface NewCard {
  salon_id: number;
  amount: number;
  months: number;
  recipient?: string | null;
}

export function refuseWithoutPremium(salon: SalonRow, now: number): void {
  if (!isPremium(salon, now)) throw notAllowed('Selling gift cards needs Premium', 'premium_only');
}

function expiryOf(soldAt: number, months: number): number {
  return instantAt(addMonths(dayOf(soldAt), months)) + DAY_MS - 1;
}

/** Issues a card with the first line of its ledger, and returns its id. */
export async function issueCard(trx: Knex, card: NewCard, now: number): Promise<number> {
  const { salon_id, amount, months, recipient } = card;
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
  await GiftCardEntryRow.query(trx).insert({ gift_card_id: id, kind: 'sale', amount, created_at: now });
  return id;
}

/** A card that is sold by itself needs no bill: it is taxed when it is spent. */
export async function sellCard(
  trx: Knex,
  { method, taken_by, ...card }: NewCard & { method: MoneyMethod; taken_by: number },
  now: number,
): Promise<number> {
  const gift_card_id = await issueCard(trx, card, now);
  const { salon_id, amount } = card;
  const payment = { salon_id, gift_card_id, method, amount, taken_by, created_at: now };
  await trx('payments').insert({ ...payment, kind: 'gift_card_sale' });
  return gift_card_id;
}
