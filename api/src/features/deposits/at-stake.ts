import { type Account, OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { totalOf } from '../../platform/total-of';
import { DepositRow } from './deposit-rows';
import { heldOn } from './ledger';
import { loadDeposit } from './load';
import { presentDeposit } from './present';

/** A customer's money that is still with salons: held for a visit, owed back, or sent and not yet checked. */
export async function openDepositsOf(db: Knex, customer_id: number): Promise<Account['deposits']> {
  const open: Account['deposits'] = [];
  for (const { id } of await DepositRow.query(db).select('id').where({ customer_id }).orderBy('id')) {
    const { code, salon, owed, payments } = await presentDeposit(db, id);
    let amount = owed + totalOf(payments.filter(({ status }) => status === 'claimed'));
    for (const visit of (await loadDeposit(db, id)).visits) {
      if (OPEN_STATUSES.includes(visit.status)) amount += await heldOn(db, visit);
    }
    if (amount > 0) open.push({ code, amount, salon_name: salon.name, phone_display: salon.phone_display });
  }
  return open;
}
