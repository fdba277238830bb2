// Which rows are in a member's month. No row stores that: it follows from when it was made and from the paid months.
import { daysOfMonth, monthPlus, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { MemberRow } from '../salon';
import { PaidMonthRow } from './pay-rows';

export interface PayMonth {
  member: MemberRow;
  month: string;
  paid: PaidMonthRow | undefined;
  /** All of the member's. */
  paidMonths: PaidMonthRow[];
}

export async function payMonthOf(db: Knex, member: MemberRow, month: string): Promise<PayMonth> {
  const paidMonths = await PaidMonthRow.query(db).where('staff_id', member.id);
  return { member, month, paidMonths, paid: paidMonths.find((each) => each.month === month) };
}

export const spanOfMonth = (month: string): [number, number] => spanOfDays(...daysOfMonth(month));

const LAST_ID_OF = { commission_entries: 'last_entry_id', payments: 'last_payment_id' } as const;

/** The month's own rows until it was paid, and those that came after the month before was. */
function rowsIn(
  db: Knex,
  table: keyof typeof LAST_ID_OF,
  { member, month, paid, paidMonths }: PayMonth,
): Knex.QueryBuilder {
  const [id, created_at] = [`${table}.id`, `${table}.created_at`];
  const [start, end] = spanOfMonth(month);
  const before = paidMonths.find((each) => each.month === monthPlus(month, -1));
  const rows = db(table)
    .where(`${table}.staff_id`, member.id)
    .whereBetween(created_at, [before ? spanOfMonth(before.month)[0] : start, end]);
  if (before)
    rows.where((either) => either.where(created_at, '>=', start).orWhere(id, '>', before[LAST_ID_OF[table]]));
  return paid ? rows.where(id, '<=', paid[LAST_ID_OF[table]]) : rows;
}

export function commissionIn(db: Knex, period: PayMonth): Knex.QueryBuilder {
  return rowsIn(db, 'commission_entries', period);
}

/** Tips and advances. The tips that went out with a month's pay are part of that month's `to_pay`, and of no other. */
export function paymentsIn(db: Knex, period: PayMonth): Knex.QueryBuilder {
  return rowsIn(db, 'payments', period)
    .where('salon_id', period.member.salon_id)
    .whereIn('kind', ['tip', 'tip_payout', 'salary_advance'])
    .whereNotIn(
      'id',
      period.paidMonths.flatMap(({ tip_payment_id }) => tip_payment_id ?? []),
    );
}
