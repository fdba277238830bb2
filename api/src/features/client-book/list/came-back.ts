import { OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';

/**
 * SQL for what a client has done since the instant in a column: `visited`, `booked` or null. A bill counts only if
 * it holds no visit, because an old visit may be billed late.
 */
export function cameBack(db: Knex, clientColumn: string, sinceColumn: string): Knex.Raw {
  const since = (table: string, column: string): Knex.QueryBuilder =>
    db(table)
      .select(`${table}.id`)
      .where(`${table}.client_id`, db.ref(clientColumn))
      .where(`${table}.${column}`, '>=', db.ref(sinceColumn));
  const visitOnBill = db('sale_lines').where('sale_id', db.ref('sales.id')).whereNotNull('appointment_id');

  return db.raw("case when exists ? or exists ? then 'visited' when exists ? then 'booked' end", [
    since('appointments', 'starts_at').where('status', 'completed'),
    since('sales', 'created_at').whereNull('voided_at').whereNotExists(visitOnBill),
    since('appointments', 'created_at').whereIn('status', OPEN_STATUSES),
  ]);
}
