import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { loadExceptions } from '../salon';
import type { VisitRow } from '../visits';
import { changeStatus } from '../visits';
import { AlarmRow } from './alarm-row';
import { openingTime, PATIENCE_MS, SNOOZE_MS } from './alarm-times';
import { tellOwner } from './tell-owner';

/** Chases the owner about a request, or cancels it, once the salon has been open long enough to answer. */
export async function followUp(
  trx: Knex,
  visit: VisitRow,
  kind: keyof typeof PATIENCE_MS,
  actor: Actor,
): Promise<void> {
  const { now } = actor;
  const { id, salon, created_at } = visit;
  const exceptions = await loadExceptions(trx, [salon.id], dayOf(created_at));
  const left = PATIENCE_MS[kind] - openingTime(created_at, now, salon.business_hours, exceptions);
  // The hours may yet change, so it is looked at again when it could first be due.
  if (left > 0)
    await AlarmRow.query(trx).insert({ appointment_id: id, kind, due_at: now + Math.max(left, SNOOZE_MS) });
  else if (kind === 'chase') await tellOwner(trx, visit, 'unanswered', now);
  else await changeStatus(trx, visit, 'cancelled', actor, 'expiry');
}
