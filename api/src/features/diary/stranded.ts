import { dayOf, type Page, type Visit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import type { Paging } from '../../db/page';
import { visitsWithParts } from '../visits/load';
import { presentVisit } from '../visits/present';
import { upcomingAt } from '../visits/upcoming';
import { loadRota } from './rota';
import { coverWarnings } from './warnings';

export async function strandedVisits(
  db: Knex,
  salon: SalonRow,
  { page, per_page }: Paging,
  now: number,
): Promise<Page<Visit & { reason: string }>> {
  const upcoming = await visitsWithParts(db)
    .where('salon_id', salon.id)
    .modify(upcomingAt(now))
    .orderBy(['starts_at', 'id']);
  const rota = await loadRota(db, salon, dayOf(now), dayOf(upcoming.at(-1)?.ends_at ?? now));

  const stranded = upcoming.flatMap((visit) => {
    const [reason] = coverWarnings(rota, visit.items);
    return reason ? [{ visit, reason }] : [];
  });
  return {
    total: stranded.length,
    items: stranded
      .slice((page - 1) * per_page, page * per_page)
      .map(({ visit, reason }) => ({ ...presentVisit({ visit, side: 'salon' }), reason })),
  };
}
