import { addMonths, DAY_MS, type Day, dayOf, instantAt, type MoneyMethod, readCode } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../../platform/code';
import { keyOf } from '../../../platform/db/key';
import { notAllowed } from '../../../platform/http/refusals';
import { isPremium, type SalonRow } from '../../salon';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

const CODE_LENGTH = 16;
/** Every card has a last day, so an imported one without any gets this long. */
export const OPENED_CARD_MONTHS = 36;

interface NewCard {
  salon_id: number;
  amount: number;
  months: number;
  recipient?: string | null;
}

export function refuseWithoutPremium(salon: SalonRow, now: number): void {
  if (!isPremium(salon, now)) throw notAllowed('Selling gift cards needs Premium', 'premium_only');
}

type Terms = Omit<NewCard, 'months'> & { last_day: Day; old_code?: string | null };

/** Stores a card with the first line of its ledger, and returns its id. */
async function storeCard(trx: Knex, terms: Terms, kind: 'sale' | 'opening', now: number): Promise<number> {
  const { salon_id, amount, recipient, old_code } = terms;
  const { id } = await GiftCardRow.query(trx).insert({
    salon_id,
    code: newCode(CODE_LENGTH),
    ...(old_code && { old_code, old_code_key: readCode(old_code) }),
    amount,
    balance: amount,
    recipient,
    recipient_key: keyOf(recipient ?? ''),
    expires_at: instantAt(terms.last_day) + DAY_MS - 1,
    created_at: now,
  });
  await GiftCardEntryRow.query(trx).insert({ gift_card_id: id, kind, amount, created_at: now });
  return id;
}

export function issueCard(trx: Knex, card: NewCard, now: number): Promise<number> {
  return storeCard(trx, { ...card, last_day: addMonths(dayOf(now), card.months) }, 'sale', now);
}

/** Stores what is left of a card that an earlier system sold. No money moves, and it needs no Premium. */
export function openCard(
  trx: Knex,
  card: Omit<Terms, 'last_day'> & { expires_on: Day | null },
  now: number,
): Promise<number> {
  const last_day = card.expires_on ?? addMonths(dayOf(now), OPENED_CARD_MONTHS);
  return storeCard(trx, { ...card, last_day }, 'opening', now);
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
