import {
  dayOf,
  daysFrom,
  daysOfMonth,
  type MonthAtAGlance,
  STORED_VALUE_KINDS,
  spanOfDays,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { midnightOf, sumIn } from '../../platform/db/sums';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';

/** An advance on a salary is pay, so the salary that follows is entered without it. */
export const COST_KINDS = ['expense', 'salary', 'salary_advance'];

interface Flow {
  midnight: number;
  /** A line's kind, or an expense's category. Staff pay has none. */
  label: string | null;
  amount: number;
}

function largestFirst(flows: Flow[]): { label: string; amount: number }[] {
  return [...groupBy(flows, ({ label }) => String(label))]
    .map(([label, own]) => ({ label, amount: totalOf(own) }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => b.amount - a.amount);
}

export async function monthOf(db: Knex, salon_id: number, month: string): Promise<MonthAtAGlance> {
  const range = daysOfMonth(month);
  const span = spanOfDays(...range);
  const within = (table: string): Knex.QueryBuilder =>
    db(table).where({ salon_id }).whereBetween('created_at', span);
  const lines = (): Knex.QueryBuilder => within('sale_lines').whereNotIn('kind', STORED_VALUE_KINDS);
  const byDay = (rows: Knex.QueryBuilder, label: string, amount: string): Promise<Flow[]> =>
    rows
      .select(midnightOf(db, 'created_at', span[0]), { label }, db.raw(`${amount} as amount`))
      .groupBy('midnight', label);

  const sold = await byDay(lines(), 'kind', 'sum(total)');
  const costs = await byDay(within('payments').whereIn('kind', COST_KINDS), 'category', '-sum(amount)');
  const flowsOf = (
    isWanted: (flow: Flow) => boolean,
  ): Pick<MonthAtAGlance, 'takings' | 'expenses' | 'staff_pay'> => ({
    takings: totalOf(sold.filter(isWanted)),
    expenses: totalOf(costs.filter((flow) => flow.label && isWanted(flow))),
    staff_pay: totalOf(costs.filter((flow) => !flow.label && isWanted(flow))),
  });

  const flows = flowsOf(() => true);
  const gst_paise = 2 * (await sumIn(lines(), 'cgst_paise'));
  const written_off = -(await sumIn(within('due_entries').where('kind', 'written_off'), 'amount'));
  const closes = (): Knex.QueryBuilder =>
    db('day_closes').where({ salon_id, reopened_at: null }).whereBetween('day', range);
  const cash_difference = (await sumIn(closes(), 'counted_cash')) - (await sumIn(closes(), 'expected_cash'));
  const outgoings = Math.round(gst_paise / 100) + flows.expenses + flows.staff_pay + written_off;
  return {
    ...{ ...flows, month, gst_paise, written_off, cash_difference },
    bills: (await within('sales').whereNull('voided_at').count({ count: '*' }).first()).count,
    left: flows.takings + cash_difference - outgoings,
    dues: await sumIn(db('due_entries').where({ salon_id }), 'amount'),
    sold: largestFirst(sold).map(({ label, amount }) => ({ kind: label, amount })),
    spent: largestFirst(costs.filter(({ label }) => label)).map(({ label, amount }) => ({
      category: label,
      amount,
    })),
    days: daysFrom(...range).map((date) => ({
      date,
      ...flowsOf(({ midnight }) => dayOf(midnight) === date),
    })),
  };
}
