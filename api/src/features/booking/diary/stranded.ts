import { dayOf, type Page, type Visit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Paging } from '../../../platform/db/page';
import { groupBy } from '../../../platform/group-by';
import type { SalonRow } from '../../salon';
import { presentVisit, readVisits, upcomingAt } from '../../visits';
import { loadRota } from './rota';
import { coverWarnings, type Work } from './warnings';

/** The id of each upcoming visit that the hours or the team no longer cover, with why. Earliest first. */
export async function strandedReasons(
  db: Knex,
  salon: SalonRow,
  now: number,
): Promise<(readonly [number, string])[]> {
  const works: (Work & { appointment_id: number })[] = await db(
    db('appointments')
      .select('id', 'starts_at')
      .where('salon_id', salon.id)
      .modify(upcomingAt(now))
      .as('visit'),
  )
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .select(
      'appointment_id',
      'service_id',
      'name',
      'duration',
      'staff_id',
      'staff_name',
      'item.starts_at',
      'held_until',
    )
    .orderBy(['visit.starts_at', 'visit.id', 'position']);
  if (works.length === 0) return [];
  const lastEnd = works.reduce((last, work) => Math.max(last, work.held_until), now);
  const rota = await loadRota(db, salon, dayOf(now), dayOf(lastEnd));

  return [...groupBy(works, (work) => work.appointment_id)].flatMap(([id, own]) => {
    const [reason] = coverWarnings(rota, own);
    return reason ? [[id, reason] as const] : [];
  });
}

export async function strandedVisits(
  db: Knex,
  salon: SalonRow,
  { page, per_page }: Paging,
  now: number,
): Promise<Page<Visit & { reason: string }>> {
  const stranded = await strandedReasons(db, salon, now);
  // Only the page's visits are loaded whole.
  const reasons = new Map(stranded.slice((page - 1) * per_page, page * per_page));
  const visits = await readVisits(
    db,
    db('appointments')
      .whereIn('id', [...reasons.keys()])
      .orderBy(['starts_at', 'id']),
  );
  return {
    total: stranded.length,
    items: visits.map((visit) => ({
      ...presentVisit({ visit, side: 'salon' }),
      reason: reasons.get(visit.id) as string,
    })),
  };
}
