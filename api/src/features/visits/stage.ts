import { dayOf, OPEN_STATUSES, type VisitStage } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import { alreadyFinal, changeStatus } from './status';
import type { VisitRow } from './visit-rows';

/** A time that is there already stays, so a second tap changes nothing. Whoever is let in has been accepted. */
export async function changeStage(
  trx: Knex,
  visit: VisitRow,
  stage: VisitStage,
  actor: Actor,
): Promise<void> {
  const { now } = actor;
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  if (stage !== 'expected') {
    if (![visit.starts_at, visit.ends_at].map(dayOf).includes(dayOf(now)))
      throw conflict('not_today', 'This appointment is on another day. Move it to today first.');
    await changeStatus(trx, visit, 'confirmed', actor);
  }
  await visit.$query(trx).patch({
    arrived_at: stage === 'expected' ? null : (visit.arrived_at ?? now),
    started_at: stage === 'started' ? (visit.started_at ?? now) : null,
  });
}
