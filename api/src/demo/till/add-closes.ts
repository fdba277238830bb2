import { type Day, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import { highestIn } from '../../platform/db/sums';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import { afterClosing, afterOpening, type Counter } from './counter';

/** What stays in the drawer overnight. */
const FLOAT = 5000;

const DIFFERENCES: [rupees: number, reason: string][] = [
  [-20, 'Change given wrongly'],
  [-60, 'An expense was not entered'],
  [10, 'A client left their change'],
];

/** Closes each of the days on the cash that the stored ledger gives it. */
export async function addCloses(trx: Knex, counter: Counter, days: readonly Day[]): Promise<void> {
  const { id: salon_id, owner_id } = counter.place.salon;
  const first = days[0] as Day;
  const opened = {
    day: first,
    amount: FLOAT,
    set_by: owner_id,
    created_at: afterOpening(counter, first, -10),
  };
  await trx('opening_counts').insert({ ...opened, salon_id });

  const rows: { amount: number; created_at: number }[] = await trx('payments')
    .select('amount', 'created_at')
    .where({ salon_id, method: 'cash' });
  const cashOn = groupBy(rows, ({ created_at }) => dayOf(created_at));
  const last_payment_id = await highestIn(trx('payments'), 'id');
  const last_line_id = await highestIn(trx('sale_lines'), 'id');

  let left_cash = FLOAT;
  const closes = days.map((day, index) => {
    const [difference, reason] = index % 9 === 2 ? counter.draft.random.pick(DIFFERENCES) : [0, null];
    const opening_cash = left_cash;
    const expected_cash = opening_cash + totalOf(cashOn.get(day) ?? []);
    const counted_cash = expected_cash + difference;
    left_cash = Math.min(FLOAT, counted_cash);
    return {
      ...{ salon_id, day, opening_cash, expected_cash, counted_cash, left_cash, reason },
      ...{ last_payment_id, last_line_id, closed_by: owner_id, created_at: afterClosing(counter, day, 30) },
    };
  });
  await insertMany(trx, 'day_closes', closes);
}
