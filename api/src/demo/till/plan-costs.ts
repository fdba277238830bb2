import { type Day, type EXPENSE_CATEGORIES, weekdayOf } from '@nikhaar/contract';
import type { PaymentRow } from '../../features/sales';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import { addMoney, afterClosing, afterOpening, type Counter, type Movement } from './counter';

type Expense = [
  category: (typeof EXPENSE_CATEGORIES)[number],
  /** Every day, a weekday, or a day of the month. */
  when: string,
  method: Movement['method'],
  least: number,
  most: number,
  note?: string,
];

const EXPENSES: Expense[] = [
  ['Tea and snacks', 'daily', 'cash', 120, 260],
  ['Laundry', 'monday', 'cash', 600, 900, 'Towels and gowns'],
  ['Supplies', 'thursday', 'upi', 7000, 12_000, 'The week’s order'],
  ['Rent', '05', 'bank', 140_000, 140_000],
  ['Electricity and water', '12', 'bank', 14_000, 19_000],
  ['Marketing', '18', 'card', 4000, 8000, 'Local advertising'],
  ['Repairs', '23', 'cash', 400, 900, 'Plumber'],
];

const SALARY_ADVANCE = 2000;

function expensesOn({ draft }: Counter, day: Day): Movement[] {
  return EXPENSES.filter(([, when]) => ['daily', weekdayOf(day), day.slice(8)].includes(when)).map(
    ([category, , method, least, most, note]) => {
      const amount = -10 * draft.random.between(least / 10, most / 10);
      return { kind: 'expense', method, amount, category, note };
    },
  );
}

/** The last member draws part of their salary on the 20th. */
function advancesOn({ place: { members } }: Counter, day: Day): Movement[] {
  const staff_id = members.at(-1)?.id;
  return day.endsWith('-20')
    ? [{ kind: 'salary_advance', method: 'cash', amount: -SALARY_ADVANCE, staff_id }]
    : [];
}

export function planCosts(counter: Counter, days: readonly Day[]): void {
  for (const day of days) {
    for (const [index, cost] of [...expensesOn(counter, day), ...advancesOn(counter, day)].entries()) {
      const at = afterOpening(counter, day, 20 + 25 * index);
      counter.agenda.push({ at, run: () => addMoney(counter, cost, at) });
    }
  }
}

/** Each evening the members are handed the tips taken since the last. */
export function planTipPayouts(counter: Counter, pastDays: readonly Day[]): void {
  const payments = counter.draft.rows.payments as PaymentRow[];
  let seen = payments.length;
  function handOut(at: number): void {
    const tips = payments.slice(seen).filter(({ kind }) => kind === 'tip');
    seen = payments.length;
    for (const [staff_id, own] of groupBy(tips, (tip) => tip.staff_id)) {
      addMoney(counter, { kind: 'tip_payout', method: 'cash', amount: -totalOf(own), staff_id }, at);
    }
  }
  for (const day of pastDays) counter.agenda.push({ at: afterClosing(counter, day, 20), run: handOut });
}
