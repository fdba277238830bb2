import { ApiError, addDays, dayOf, formatRupees, readCode, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

/** What a card's movement is for. */
interface Source {
  salon_id: number;
  sale_id: number | null;
  appointment_id: number | null;
}

/** Money that goes back to a card is of no use if the card has expired. */
const GRACE_DAYS = 30;

/** Also the answer for another salon's card. */
export function unknownCode(field = 'code'): ApiError {
  const message = 'No gift card was found with this code';
  return new ApiError(404, { code: 'unknown_gift_card', message, errors: { [field]: message } });
}

/** Takes rupees off one of the salon's cards to pay a bill. A refusal is reported on `field`. */
export async function redeemGiftCard(
  trx: Knex,
  { salon_id, ...source }: Source,
  { code, amount, field = 'code' }: { code: string; amount: number; field?: string },
  now: number,
): Promise<GiftCardRow> {
  const card =
    (await GiftCardRow.query(trx).findOne({ salon_id, code: readCode(code) })) ??
    (await GiftCardRow.query(trx).findOne({ salon_id, old_code_key: readCode(code) }));
  if (!card) throw unknownCode(field);
  if (now > card.expires_at) throw conflict('gift_card_expired', 'This gift card has expired', field);

  // One statement checks and takes, so the balance is safe whichever locks the caller holds.
  const taken = await card.$query(trx).decrement('balance', amount).where('balance', '>=', amount);
  if (!taken) {
    const left = card.balance ? `only ${formatRupees(card.balance)}` : 'nothing';
    throw conflict('gift_card_short', `This gift card has ${left} left`, field);
  }
  await GiftCardEntryRow.query(trx).insert({
    gift_card_id: card.id,
    kind: 'redemption',
    ...source,
    amount: -amount,
    created_at: now,
  });
  return card.$query(trx);
}

/** Puts back rupees that a bill took from a card. The caller holds the salon's lock. */
export async function returnToGiftCard(
  trx: Knex,
  { sale_id, appointment_id }: Source,
  { gift_card_id, amount }: { gift_card_id: number; amount: number },
  now: number,
): Promise<void> {
  const card = await GiftCardRow.query(trx).findById(gift_card_id).throwIfNotFound();
  const expires_at = now > card.expires_at ? spanOfDays(addDays(dayOf(now), GRACE_DAYS))[1] : card.expires_at;
  await card.$query(trx).patch({ balance: card.balance + amount, expires_at });
  const entry = { gift_card_id, sale_id, appointment_id, amount, created_at: now };
  await GiftCardEntryRow.query(trx).insert({ ...entry, kind: 'refund' });
}

/** Empties a card that still holds all of its value. The caller holds the salon's lock, and gives the money back. */
export async function cancelGiftCard(trx: Knex, gift_card_id: number, now: number): Promise<void> {
  const card = await GiftCardRow.query(trx).findById(gift_card_id).throwIfNotFound();
  if (card.voided_at) throw conflict('wrong_status', 'This gift card has already been refunded');
  if (await GiftCardEntryRow.query(trx).findOne({ gift_card_id, kind: 'opening' }))
    throw conflict(
      'over_refunded',
      'This gift card was imported without a price paid, so it cannot be refunded',
    );
  if (card.balance !== card.amount) {
    const spent = formatRupees(card.amount - card.balance);
    throw conflict('gift_card_used', `${spent} of the gift card has been spent, so it cannot be refunded`);
  }
  await card.$query(trx).patch({ balance: 0, voided_at: now });
  await GiftCardEntryRow.query(trx).insert({
    gift_card_id,
    kind: 'void',
    amount: -card.amount,
    created_at: now,
  });
}
