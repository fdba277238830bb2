import type { Knex } from 'knex';
import { totalOf } from '../../platform/total-of';
import type { Actor } from '../identity';
import { advancesOn, PaymentRow } from '../sales';
import type { VisitRow } from '../visits';
import type { Shared } from './load';

interface Entry extends Pick<PaymentRow, 'kind' | 'method' | 'amount'> {
  by_gateway: boolean;
  /** Left out for money that is only passing through, so that no bill can deduct it. */
  visit?: VisitRow;
  reversal?: boolean;
}

/** Adds to the day book. Every entry names a login, so what nobody did by hand is under the owner's. */
export async function writeInBook(
  trx: Knex,
  { deposit, visits: [{ salon }] }: Shared,
  { by_gateway, visit, ...entry }: Entry,
  { side, user, now }: Actor,
): Promise<void> {
  await PaymentRow.query(trx).insert({
    ...entry,
    salon_id: salon.id,
    appointment_id: visit?.id ?? null,
    note: `Deposit ${deposit.code}`,
    gateway: by_gateway ? 'Razorpay' : null,
    taken_by: side === 'salon' && user ? user.id : salon.owner_id,
    created_at: now,
  });
}

/** What was paid ahead for a visit, and has been neither billed, kept nor returned. */
export async function heldOn(db: Knex, visit: VisitRow): Promise<number> {
  return visit.sale_id ? 0 : totalOf(await advancesOn(db, [visit.id]));
}
