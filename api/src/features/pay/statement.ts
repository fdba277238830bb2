import { type CommissionLine, dayOf, type PayStatement } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import type { PaymentRow } from '../sales';
import { findSalon, type MemberRow } from '../salon';
import { figuresOf } from './figures';
import { commissionIn, type PayMonth, payMonthOf, paymentsIn } from './pay-month';
import type { CommissionRow } from './pay-rows';

async function linesOf(db: Knex, period: PayMonth): Promise<CommissionLine[]> {
  const rows: (CommissionRow & Pick<CommissionLine, 'sale_id' | 'number' | 'entry' | 'name'>)[] =
    await commissionIn(db, period)
      .join('sale_lines as line', 'line.id', 'commission_entries.line_id')
      .join('sales', 'sales.id', 'line.sale_id')
      .leftJoin('credit_notes as note', 'note.id', 'line.credit_note_id')
      .select('commission_entries.*', 'line.sale_id', 'line.entry', 'line.name')
      .select(db.raw('coalesce(note.number, sales.number) as number'))
      .orderBy(['commission_entries.created_at', 'commission_entries.id']);
  return rows.map((row) => ({
    ...row,
    date: dayOf(row.created_at),
    rate: row.rate / 100,
    above_rate: row.above_rate / 100,
    commission_paise: row.amount_paise,
  }));
}

/** One member's month with every line. It names no client and no other member. */
export async function payStatementOf(
  db: Knex,
  member: MemberRow,
  month: string,
  now: number,
): Promise<PayStatement> {
  const period = await payMonthOf(db, member, month);
  const payments: PaymentRow[] = await paymentsIn(db, period).orderBy(['created_at', 'id']);
  const ofKind = (rows: PaymentRow[], kind: string): PaymentRow[] => rows.filter((row) => row.kind === kind);
  return {
    ...(await figuresOf(db, period, now)),
    salon_name: (await findSalon(db, member.salon_id)).name,
    lines: await linesOf(db, period),
    tip_days: [...groupBy(payments, ({ created_at }) => dayOf(created_at))]
      .map(([date, own]) => ({
        date,
        earned: totalOf(ofKind(own, 'tip')),
        given: -totalOf(ofKind(own, 'tip_payout')),
      }))
      .filter(({ earned, given }) => earned || given),
    advance_entries: ofKind(payments, 'salary_advance').map((row) => ({
      ...row,
      date: dayOf(row.created_at),
      amount: -row.amount,
    })),
  };
}
