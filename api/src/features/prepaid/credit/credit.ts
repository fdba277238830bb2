// Credit is the sum of its entries, so every write here needs the salon's lock.

import { formatRupees, type MyReferrals } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import { SalonRow } from '../../salon';
import { CreditEntryRow } from './credit-entry-row';

interface Visit {
  id: number;
  salon_id: number;
  customer_id: number | null;
}

/** A customer's referral credit at a salon. A visit without an account has none. */
export async function creditAt(db: Knex, salonId: number, userId: number | null): Promise<number> {
  if (!userId) return 0;
  return totalOf(await CreditEntryRow.query(db).where({ user_id: userId, salon_id: salonId }));
}

export async function creditBySalon(db: Knex, entries: CreditEntryRow[]): Promise<MyReferrals['credit']> {
  const salons = await SalonRow.query(db)
    .findByIds(entries.map((entry) => entry.salon_id))
    .orderBy('name');
  return salons
    .map(({ id, name }) => ({
      salon_id: id,
      salon_name: name,
      amount: totalOf(entries.filter((entry) => entry.salon_id === id)),
    }))
    .filter(({ amount }) => amount > 0);
}

export async function spendCredit(
  trx: Knex,
  { id, salon_id, customer_id }: Visit,
  { amount, field }: { amount: number; field?: string },
  now: number,
): Promise<void> {
  const credit = await creditAt(trx, salon_id, customer_id);
  if (!customer_id || credit < amount) {
    const left = credit ? `only ${formatRupees(credit)} of` : 'no';
    throw conflict('credit_short', `This customer has ${left} referral credit here`, field);
  }
  const entry = { user_id: customer_id, salon_id, appointment_id: id };
  await CreditEntryRow.query(trx).insert({ ...entry, amount: -amount, created_at: now });
}

/** Puts back the credit that is still spent on a visit, or at most `most` of it. */
export async function refundCredit(
  trx: Knex,
  { id, salon_id, customer_id }: Visit,
  now: number,
  most = Number.POSITIVE_INFINITY,
): Promise<void> {
  if (!customer_id) return;
  const entry = { user_id: customer_id, salon_id, appointment_id: id };
  const amount = Math.min(
    most,
    -totalOf(await CreditEntryRow.query(trx).where(entry).whereNull('friend_id')),
  );
  if (amount > 0) await CreditEntryRow.query(trx).insert({ ...entry, amount, created_at: now });
}
