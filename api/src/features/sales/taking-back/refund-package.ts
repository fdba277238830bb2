import type { PackageRefund } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { type ClientPackageRow, refundableOf, refundFrom, refuseOverRefund } from '../../packages';
import { refuseWithout } from '../../salon';
import { type Cashier, recordMoney } from '../cashier';
import { SaleLineRow, SaleRow } from '../sale-rows';
import { statementOf } from '../statement';
import { refund } from './refund';

/** Ends a package. One that was sold here is refunded on its bill, and an imported one only from the drawer. */
export async function refundPackage(
  trx: Knex,
  held: ClientPackageRow,
  { method, reason, ...asked }: PackageRefund,
  cashier: Cashier,
): Promise<void> {
  const { id: client_package_id, salon_id, client_id, sale_id, remaining: quantity } = held;
  await refuseWithout(trx, 'may_refund', salon_id, cashier.user);
  if (quantity === 0) throw conflict('wrong_status', `Nothing is left of ${held.name}`);
  if (held.paid === null && asked.amount !== 0) {
    throw conflict(
      'over_refunded',
      'This balance was imported without a price paid, so it cannot be refunded',
      'amount',
    );
  }
  const amount = asked.amount ?? refundableOf(held);
  refuseOverRefund(held, amount, 'amount');

  if (sale_id && amount > 0) {
    const sale = await SaleRow.query(trx).findById(sale_id).throwIfNotFound();
    const { id } = await SaleLineRow.query(trx)
      .findOne({ sale_id, client_package_id, entry: 'sale' })
      .throwIfNotFound();
    await refund(
      trx,
      await statementOf(trx, sale),
      { method, reason, lines: [{ id, amount, quantity }] },
      cashier,
    );
    return;
  }
  const source = { made_by: cashier.user.id, created_at: cashier.now };
  await refundFrom(trx, client_package_id, { amount, quantity, field: 'amount' }, source);
  if (amount === 0) return;
  if (method === 'wallet' || method === 'gift_card')
    throw invalid('method', 'An imported balance is refunded in money');
  const payment = {
    salon_id,
    client_id,
    client_package_id,
    method,
    amount: -amount,
    note: reason ?? held.name,
  };
  await recordMoney(trx, { ...payment, kind: 'refund' }, cashier);
}
