import { type Commission, type Day, monthAt, monthPlus } from '@nikhaar/contract';
import { earnersOf, earningOn, markPaid, type Progress } from '../../features/pay';
import type { SaleLineRow } from '../../features/sales';
import { addRow } from '../draft';
import { afterOpening, type Counter } from './counter';

const FLAT = { products: 5, target: null, above_target: null };

/** By a member's place in the team. */
const TERMS: { salary: number; commission: Commission }[] = [
  { salary: 38_000, commission: { ...FLAT, services: 10, target: 100_000, above_target: 15 } },
  { salary: 30_000, commission: { ...FLAT, services: 10 } },
  { salary: 28_000, commission: { ...FLAT, services: 8 } },
  { salary: 22_000, commission: { ...FLAT, services: 5 } },
];

/** Gives the members their terms, and pays each month on the 1st of the next. */
export function planPay(counter: Counter, days: readonly Day[]): void {
  for (const [index, member] of counter.place.members.entries()) {
    Object.assign(member, { deleted_at: null }, TERMS[index]);
    for (const day of days.filter((each) => each.endsWith('-01'))) {
      const payday = { month: monthPlus(day.slice(0, 7), -1), method: 'bank', record: true } as const;
      counter.sequels.push({
        at: afterOpening(counter, day, 15 + index),
        run: (trx, cashier) => markPaid(trx, member, payday, cashier),
      });
    }
  }
}

/** Adds what the API would store for the lines in the draft. */
export function addCommission({ draft, place: { salon, members } }: Counter): void {
  const months = new Map<string, Progress>();
  for (const line of (draft.rows.sale_lines as SaleLineRow[]).filter(
    ({ salon_id }) => salon_id === salon.id,
  )) {
    for (const earner of earnersOf(line)) {
      const key = `${earner.staff_id} ${monthAt(line.created_at)}`;
      const progress = months.get(key) ?? { base_paise: 0, above_paise: 0 };
      const commission = members.find(({ id }) => id === earner.staff_id)?.commission ?? null;
      const earning = addRow(draft, 'commission_entries', earningOn(line, earner, commission, progress));
      if (!earning.target_month) continue;
      months.set(key, {
        base_paise: progress.base_paise + earning.base_paise,
        above_paise: progress.above_paise + earning.above_paise,
      });
    }
  }
}
