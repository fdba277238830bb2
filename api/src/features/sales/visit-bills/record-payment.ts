import { formatRupees, type NewPayment, OPEN_STATUSES, spread, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { refuseWithout } from '../../salon';
import { alreadyFinal, type VisitRow } from '../../visits';
import { type Cashier, recordMoney } from '../cashier';
import { SaleRow } from '../sale-rows';
import { shareTips } from '../selling/tenders';
import { dueOf, refundedOf, type Statement, statementOf, writtenOffOf } from '../statement';
import { refund } from '../taking-back/refund';
import { carryOver } from '../totals/carry-over';
import { refundableOn } from './bill';

function refusePayment(visit: VisitRow, held: number, { kind, amount }: NewPayment): void {
  if (kind === 'advance') {
    if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
    const left = visit.total_price - held;
    if (amount > left) throw conflict('overpaid', `Only ${formatRupees(left)} is left to pay`, 'amount');
  }
  if (kind === 'tip' && visit.status !== 'completed') {
    throw conflict('wrong_status', 'A tip can be recorded only at checkout or after it');
  }
  if (kind === 'refund' && amount > held) {
    throw conflict('over_refunded', `At most ${formatRupees(held)} can be refunded`, 'amount');
  }
}

/** Spreads a refund that names no lines over the visit's. */
async function refundVisit(
  trx: Knex,
  visit: VisitRow,
  statement: Statement,
  { method, amount }: NewPayment,
  cashier: Cashier,
): Promise<void> {
  // This call's caller hands the money over, whereas a refund would cancel the debt first.
  if (dueOf(statement) + writtenOffOf(statement) > 0) {
    throw conflict('wrong_status', 'This bill was not paid in full. Refund it by its lines');
  }
  const own = statement.lines.filter(({ appointment_id }) => appointment_id === visit.id);
  const before = own.map((line) => line.total - refundedOf(statement, line, 'total'));
  const after = spread(sumOf(before) - amount, before);
  const lines = own.map(({ id }, at) => ({ id, amount: Number(before[at]) - Number(after[at]) }));
  await refund(trx, statement, { method, lines: lines.filter((line) => line.amount > 0) }, cashier);
}

export async function addPayment(
  trx: Knex,
  visit: VisitRow,
  payment: NewPayment,
  cashier: Cashier,
): Promise<void> {
  const { kind, method, amount } = payment;
  if (kind === 'refund') await refuseWithout(trx, 'may_refund', visit.salon_id, cashier.user);
  const sale = visit.sale_id ? await SaleRow.query(trx).findById(visit.sale_id) : undefined;
  const statement = sale && (await statementOf(trx, sale));
  refusePayment(visit, await refundableOn(trx, visit, statement), payment);

  const movement = { salon_id: visit.salon_id, appointment_id: visit.id, kind, method };
  if (!statement)
    await recordMoney(trx, { ...movement, amount: kind === 'refund' ? -amount : amount }, cashier);
  else if (kind === 'refund') await refundVisit(trx, visit, statement, payment, cashier);
  else {
    const lines = statement.lines.filter(({ appointment_id }) => appointment_id === visit.id).slice(0, 1);
    for (const tip of shareTips({ lines }, [{ method, amount }])) {
      await recordMoney(trx, { ...movement, ...tip, sale_id: statement.sale.id }, cashier);
    }
    await carryOver(trx, statement.sale);
  }
}
