import type { DatedHours, Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ExceptionRow } from './exception-row';

export type SalonException = DatedHours & { salon_id: number };

/** The salons' dated hours from `first` on, up to `last` if given, in date order. */
export async function loadExceptions(
  db: Knex,
  salonIds: number[],
  first: Day,
  last?: Day,
): Promise<SalonException[]> {
  const query = ExceptionRow.query(db)
    .whereIn('salon_id', salonIds)
    .where('date', '>=', first)
    .orderBy('date');
  const rows = await (last ? query.where('date', '<=', last) : query);
  return rows.map(({ salon_id, date, is_open, open, close }) => ({
    salon_id,
    date,
    isOpen: is_open,
    open,
    close,
  }));
}
