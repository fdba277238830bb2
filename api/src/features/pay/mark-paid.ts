import { formatDay, formatRupees, monthAt, monthPlus, type Payday, sumPay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { highestIn } from '../../platform/db/sums';
import { conflict, invalid } from '../../platform/http/refusals';
import { type Cashier, recordMoney } from '../sales';
import type { MemberRow } from '../salon';
import { figuresOf } from './figures';
import { payMonthOf } from './pay-month';
import { CommissionRow, PaidMonthRow } from './pay-rows';

function firstUnpaidAfter(month: string, paidMonths: readonly PaidMonthRow[]): string {
  const next = monthPlus(month, 1);
  return paidMonths.some((each) => each.month === next) ? firstUnpaidAfter(next, paidMonths) : next;
}

/** The caller holds the salon's lock, so no money moves between the sums and the lock. */
export async function markPaid(
  trx: Knex,
  member: MemberRow,
  payday: Payday,
  cashier: Cashier,
): Promise<PaidMonthRow> {
  const { month, method, record, expected_to_pay } = payday;
  const { id: staff_id, salon_id } = member;
  const { user, now } = cashier;
  const monthName = formatDay(`${month}-01`, 'MMM yyyy');
  if (month > monthAt(now)) throw invalid('month', 'A month cannot be paid before it has begun');
  const period = await payMonthOf(trx, member, month);
  if (period.paid) throw conflict('month_paid', `${member.name} has already been paid for ${monthName}`);

  const figures = await figuresOf(trx, period, now);
  const { tips_owed } = figures;
  const salary = payday.salary ?? figures.salary;
  const { wages, carried, to_pay } = sumPay({ ...figures, salary });
  if (expected_to_pay !== undefined && expected_to_pay !== to_pay) {
    throw conflict(
      'statement_changed',
      `Money has moved since this was shown. It now comes to ${formatRupees(to_pay)}`,
    );
  }

  const entry = { salon_id, staff_id, method, note: `Pay for ${monthName}` };
  if (record && wages > 0) await recordMoney(trx, { ...entry, kind: 'salary', amount: -wages }, cashier);
  // Without this entry the day book would go on asking the desk to hand the same tips out.
  const handedOut =
    tips_owed > 0
      ? await recordMoney(trx, { ...entry, kind: 'tip_payout', amount: -tips_owed }, cashier)
      : null;
  return PaidMonthRow.query(trx).insert({
    ...{ salon_id, staff_id, month, method, salary, tips_owed, carried },
    carried_to: firstUnpaidAfter(month, period.paidMonths),
    last_entry_id: await highestIn(trx(CommissionRow.tableName), 'id'),
    last_payment_id: await highestIn(trx('payments'), 'id'),
    tip_payment_id: handedOut?.id ?? null,
    paid_by: user.id,
    created_at: now,
  });
}
