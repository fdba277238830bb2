import { DAY_MINUTES, type Day, instantAt, type ReportRange, rangeFault } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../platform/http/refusals';
import type { UserRow } from '../identity';
import type { SalonRow } from '../salon';
import { ownedSalons } from '../salon';

/** What a report covers. A visit belongs to the IST day on which it starts. */
export interface ReportPeriod {
  salons: SalonRow[];
  salonIds: number[];
  first: Day;
  last: Day;
  /** The first and the last millisecond. */
  span: [number, number];
}

export async function reportPeriod(db: Knex, user: UserRow, range: ReportRange): Promise<ReportPeriod> {
  const fault = rangeFault(range);
  if (fault) throw invalid('to', fault);

  const salons = await ownedSalons(db, user, range.salon_id);
  return {
    salons,
    salonIds: salons.map((salon) => salon.id),
    first: range.from,
    last: range.to,
    span: [instantAt(range.from), instantAt(range.to, DAY_MINUTES) - 1],
  };
}

export function visitsIn(db: Knex, { salonIds, span }: ReportPeriod): Knex.QueryBuilder {
  return db('appointments as visit')
    .whereIn('visit.salon_id', salonIds)
    .whereBetween('visit.starts_at', span);
}

export function sumOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
