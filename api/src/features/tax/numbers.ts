import { dayOf, financialYearOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { highestIn } from '../../platform/db/sums';

export interface Numbered {
  series: string;
  serial: number;
  number: string;
}

type Documents = 'sales' | 'credit_notes';

/** Without a prefix there is one series for ever: the receipts of an unregistered salon. */
export function seriesOf(documents: Documents, prefix: string | null, now: number): string {
  const mark = documents === 'credit_notes' ? 'C' : '';
  return prefix ? `${prefix}${mark}/${financialYearOf(dayOf(now))}` : mark;
}

export function prefixOfSeries(series: string): string | null {
  return series.split('/')[0] || null;
}

export function numbered(series: string, serial: number): Numbered {
  const digits = String(serial).padStart(series.includes('/') ? 5 : 1, '0');
  return { series, serial, number: series ? `${series}/${digits}` : digits };
}

/** A caller that uses the number holds the salon's lock, which is what keeps a series free of gaps and repeats. */
export async function nextNumber(
  db: Knex,
  documents: Documents,
  { salon_id, prefix }: { salon_id: number; prefix: string | null },
  now: number,
): Promise<Numbered> {
  const series = seriesOf(documents, prefix, now);
  return numbered(series, (await highestIn(db(documents).where({ salon_id, series }), 'serial')) + 1);
}
