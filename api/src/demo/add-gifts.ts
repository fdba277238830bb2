import { addDays, dayOf, instantAt } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { GiftCardRow, sellCard } from '../features/prepaid';
import { SalonRow } from '../features/salon';
import type { Holder } from './people';
import { BUSY_SALONS } from './salon-list';

export const GIFT_DAYS_AGO = 10;

/** Gives the demo owner's salons a referral reward, and the demo customer a gift card from each. */
export async function addGifts(trx: Knex, owner: Holder, customer: Holder, now: number): Promise<void> {
  const soldAt = instantAt(addDays(dayOf(now), -GIFT_DAYS_AGO), 12 * 60);
  for (const salon of await SalonRow.query(trx).whereIn('name', [...BUSY_SALONS])) {
    await salon.$query(trx).patch({ referral_reward: 200 });
    const sale = { salon_id: salon.id, taken_by: owner.account.id, amount: 2000, months: 12 };
    const id = await sellCard(trx, { ...sale, method: 'upi', recipient: customer.name }, soldAt);
    await GiftCardRow.query(trx).findById(id).patch({ holder_id: customer.account.id });
  }
}
