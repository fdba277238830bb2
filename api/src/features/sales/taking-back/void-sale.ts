import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../../platform/group-by';
import { conflict } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import { refuseWithout } from '../../salon';
import type { VisitChange } from '../../visits';
import { actorOf, type Cashier } from '../cashier';
import { saleVoided } from '../events';
import { DueEntryRow, SaleRow } from '../sale-rows';
import { statementOf } from '../statement';
import { carryOver } from '../totals/carry-over';
import { giveBack, negativeOf, takeBackLines } from './give-back';
import { undoPackages } from './packages-back';

/** Returns the money to how it stood before the sale. Advances stay, and so does the number. Repeating it does nothing. */
export async function undoSale(trx: Knex, sale: SaleRow, cashier: Cashier): Promise<void> {
  if (sale.voided_at) return;
  const { user, now } = cashier;
  await refuseWithout(trx, 'may_undo', sale.salon_id, user);
  const statement = await statementOf(trx, sale);
  const { lines, notes, payments, dues, visitIds } = statement;
  if (notes.length > 0)
    throw conflict('too_late_to_undo', 'A refund has been given on this bill, so it stands');
  if (dayOf(sale.created_at) !== dayOf(now)) {
    throw conflict(
      'too_late_to_undo',
      'A bill can be undone only on the day of its issue. Refund it instead',
    );
  }

  await sale.$query(trx).patch({ voided_at: now, voided_by: user.id });
  await undoPackages(trx, statement, cashier);
  await takeBackLines(
    trx,
    statement,
    lines.map((line) => negativeOf(line, 'void')),
    cashier,
  );
  // Like payments are netted first, since a corrected one has already been taken back.
  const alike = groupBy(
    payments.filter(({ sale_id }) => sale_id),
    (each) => [each.kind, each.method, each.gift_card_id, each.client_package_id, each.staff_id].join(),
  );
  const reversals = [...alike.values()].map((group) => {
    const { kind, method, gift_card_id, client_package_id, staff_id } = group[0];
    return {
      kind,
      method,
      gift_card_id,
      client_package_id,
      staff_id,
      amount: -totalOf(group),
      reversal: true,
    };
  });
  await giveBack(
    trx,
    statement,
    reversals.filter(({ amount }) => amount !== 0),
    cashier,
  );
  for (const { id: _id, amount, ...entry } of dues) {
    await DueEntryRow.query(trx).insert({ ...entry, amount: -amount, made_by: user.id, created_at: now });
  }

  await cashier.emit(trx, saleVoided, { visitIds, actor: actorOf(cashier) });
  await carryOver(trx, sale);
}

/** Undoing a completion voids its sale, and undoing a no-show voids the sale that kept its advance. */
export async function voidSaleOfVisit(
  trx: Knex,
  { visit, actor: { user, now, emit } }: VisitChange,
): Promise<void> {
  const sale = visit.sale_id && (await SaleRow.query(trx).findById(visit.sale_id));
  if (sale && user) await undoSale(trx, sale, { user, now, emit });
}
