import type { VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { CHARGED, itemsIn, type ReportPeriod } from './period';

/** One member's totals for one service, over the visits that have one status. */
export interface WorkTotals {
  salon_id: number;
  staff_id: number;
  name: string;
  status: VisitStatus;
  count: number;
  amount: number;
  held_ms: number;
  first_start: number;
  last_item_id: number;
}

/** Reading the period's services is the costly part of a report, so its tables share this one reading. */
export async function workIn(db: Knex, period: ReportPeriod): Promise<WorkTotals[]> {
  const groups = ['visit.salon_id', 'item.staff_id', 'item.name', 'visit.status'];
  return itemsIn(db, period)
    .select(groups)
    .select(db.raw(`sum(${CHARGED}) as amount, sum(item.held_until - item.starts_at) as held_ms`))
    .count({ count: '*' })
    .min({ first_start: 'item.starts_at' })
    .max({ last_item_id: 'item.id' })
    .groupBy(groups);
}
