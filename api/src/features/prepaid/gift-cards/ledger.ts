import { ApiError, formatRupees, readCode } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

interface Visit {
  id: number;
  salon_id: number;
}

/** Also the answer for another salon's card. */
export function unknownCode(field = 'code'): ApiError {
  const message = 'No gift card was found with this code';
  return new ApiError(404, { code: 'unknown_gift_card', message, errors: { [field]: message } });
}

/** Takes rupees off one of the salon's cards to pay for a visit. A refusal is reported on `field`. */
export async function redeemGiftCard(
  trx: Knex,
  visit: Visit,
  { code, amount, field = 'code' }: { code: string; amount: number; field?: string },
  now: number,
): Promise<GiftCardRow> {
  const card = await GiftCardRow.query(trx).findOne({ salon_id: visit.salon_id, code: readCode(code) });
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
    appointment_id: visit.id,
    amount: -amount,
    created_at: now,
  });
  return card.$query(trx);
}

/** Puts back whatever a visit still has from each card. The caller holds the salon's lock. */
export async function refundGiftCards(trx: Knex, visit: Visit, now: number): Promise<void> {
  const entries = await GiftCardEntryRow.query(trx).where('appointment_id', visit.id);
  for (const gift_card_id of new Set(entries.map((entry) => entry.gift_card_id))) {
    const amount = entries
      .filter((entry) => entry.gift_card_id === gift_card_id)
      .reduce((sum, entry) => sum - entry.amount, 0);
    if (amount === 0) continue;
    await GiftCardRow.query(trx).findById(gift_card_id).increment('balance', amount);
    await GiftCardEntryRow.query(trx).insert({
      gift_card_id,
      kind: 'refund',
      appointment_id: visit.id,
      amount,
      created_at: now,
    });
  }
}
