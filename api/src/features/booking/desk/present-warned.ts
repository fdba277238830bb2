import { dayOf, type WarnedVisit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { VisitRow } from '../../visits';
import { presentVisit } from '../../visits';
import { loadRota } from '../diary/rota';
import { coverWarnings, wishWarnings } from '../diary/warnings';

export async function presentWarned(db: Knex, visit: VisitRow): Promise<WarnedVisit> {
  const rota = await loadRota(db, visit.salon, dayOf(visit.starts_at), dayOf(visit.ends_at));
  const warnings = [...coverWarnings(rota, visit.items), ...wishWarnings(visit, visit.items, rota.members)];
  return { ...presentVisit({ visit, side: 'salon' }), warnings };
}
