import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SaleRow } from '../sale-rows';
import { storeTotals } from './daily-totals';

/** Brings the copies of a sale's figures up to date: on its visits, and in the daily totals. Every change to a sale ends here. */
export async function carryOver(trx: Knex, sale: SaleRow): Promise<void> {
  const visits: { id: number; starts_at: number; billed: number }[] = await trx('sale_lines as line')
    .join('appointments as visit', 'visit.id', 'line.appointment_id')
    .select('visit.id', 'visit.starts_at')
    .sum({ billed: 'line.total' })
    .where('line.sale_id', sale.id)
    .groupBy('visit.id', 'visit.starts_at');
  for (const { id, billed } of visits) {
    await trx('appointments')
      .where({ id })
      .update(sale.voided_at ? { sale_id: null, billed: null } : { sale_id: sale.id, billed });
  }
  for (const day of new Set([sale.work_day, ...visits.map(({ starts_at }) => dayOf(starts_at))])) {
    await storeTotals(trx, sale.salon_id, day);
  }
}
