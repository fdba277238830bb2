// What a refund and an undo do to packages. Uses go back first, since a bill may have used what it sold.
import type { Refund } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type EntrySource, refundFrom, returnUse, usesOn, voidPackage } from '../../packages';
import type { Cashier, NewMovement } from '../cashier';
import type { SaleLineRow } from '../sale-rows';
import { refundedOf, type Statement } from '../statement';

function sourceOf({ sale }: Statement, { user, now }: Cashier): EntrySource {
  return { sale_id: sale.id, made_by: user.id, created_at: now };
}

export async function undoPackages(trx: Knex, statement: Statement, cashier: Cashier): Promise<void> {
  if (!statement.sale.packages) return;
  const source = sourceOf(statement, cashier);
  for (const use of await usesOn(trx, statement.sale.id)) await returnUse(trx, use, source);
  for (const { client_package_id } of statement.lines) {
    if (client_package_id) await voidPackage(trx, client_package_id, source);
  }
}

/** `statement` is from before the refund, and `payments` are the refund's. */
export async function refundPackages(
  trx: Knex,
  statement: Statement,
  asked: Refund['lines'],
  payments: Omit<NewMovement, 'salon_id'>[],
  cashier: Cashier,
): Promise<void> {
  const { sale, lines, refundLines } = statement;
  if (!sale.packages) return;
  const source = sourceOf(statement, cashier);
  function isWhollyRefunded(line: SaleLineRow): boolean {
    const now = asked.find(({ id }) => id === line.id);
    const isTouched = now !== undefined || refundLines.some(({ position }) => position === line.position);
    return isTouched && refundedOf(statement, line, 'total') + (now?.amount ?? 0) === line.total;
  }

  for (const use of await usesOn(trx, sale.id)) {
    const paidFor = use.position === null ? lines : [lines[use.position] as SaleLineRow];
    const toWallet = payments.find(({ client_package_id }) => client_package_id === use.client_package_id);
    if (paidFor.every(isWhollyRefunded)) await returnUse(trx, use, source);
    else if (toWallet) await returnUse(trx, use, source, -toWallet.amount);
  }
  for (const [at, { id, amount, quantity }] of asked.entries()) {
    const sold = lines.find((line) => line.id === id)?.client_package_id;
    if (sold) await refundFrom(trx, sold, { amount, quantity, field: `lines.${at}.amount` }, source);
  }
}
