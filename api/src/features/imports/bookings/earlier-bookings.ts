import type { SkippedLine } from '@nikhaar/contract';
import { HOLDING_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { searchKeyOf } from '../../../platform/db/key';
import type { SalonRow } from '../../salon';
import { type Mark, marksOf, pairOff } from '../moving-in/marks';
import { repeatOf } from '../repeats';
import type { TimedLine } from './start-times';
import { BOOKING, keyHashOfBooking } from './store-bookings';

/** Sets aside each line that only repeats an earlier one. */
export function withoutRepeats(lines: TimedLine[]): { distinct: TimedLine[]; repeats: SkippedLine[] } {
  const firsts = new Map<string, TimedLine>();
  const repeats: SkippedLine[] = [];
  for (const line of lines) {
    const key = [
      keyHashOfBooking(line),
      searchKeyOf(line.service),
      searchKeyOf(line.staff),
      line.reference,
    ].join();
    const first = firsts.get(key);
    if (first) repeats.push(repeatOf(line, first));
    else firsts.set(key, line);
  }
  return { distinct: [...firsts.values()], repeats };
}

/** The lines that an earlier import brought, whatever has become of their visits. */
export async function importedBefore(
  db: Knex,
  salon: SalonRow,
  lines: TimedLine[],
): Promise<Map<TimedLine, Mark>> {
  const marks = await marksOf(db, salon.id, [BOOKING]);
  const pairs = new Map<TimedLine, Mark>();
  pairOff(pairs, [lines, (line) => line.line_hash], [marks, (mark) => mark.line_hash]);
  pairOff(pairs, [lines, keyHashOfBooking], [marks, (mark) => mark.key_hash]);
  return pairs;
}

/** The upcoming services that the diary has, each as `client start service`, with its own start and with its visit's. */
export async function inDiary(db: Knex, salon: SalonRow, now: number): Promise<Set<string>> {
  const items: Record<'client_id' | 'service_id' | 'starts_at' | 'visit_start', number>[] = await db(
    'appointments as visit',
  )
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .select('client_id', 'service_id', 'item.starts_at', 'visit.starts_at as visit_start')
    .where('visit.salon_id', salon.id)
    .whereIn('visit.status', HOLDING_STATUSES)
    .where('visit.starts_at', '>=', now);
  return new Set(
    items.flatMap(({ client_id, service_id, starts_at, visit_start }) =>
      [starts_at, visit_start].map((start) => `${client_id} ${start} ${service_id}`),
    ),
  );
}
