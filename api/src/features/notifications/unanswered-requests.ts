import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { loadExceptions } from '../salon';
import type { VisitRow } from '../visits';
import { changeStatus, visitsWithParts } from '../visits';
import { AlarmRow } from './alarm-row';
import { openingTime, PATIENCE_MS, SNOOZE_MS } from './alarm-times';
import { tellOwner } from './tell-owner';
import { speaksForParty } from './together';

/** A party was asked for as one, and expires as one. */
async function expire(trx: Knex, visit: VisitRow, actor: Actor): Promise<void> {
  const { party_id } = visit;
  const requests = party_id
    ? await visitsWithParts(trx).where({ party_id, status: 'pending' }).orderBy('starts_at', 'desc')
    : [visit];
  for (const request of requests) await changeStatus(trx, request, 'cancelled', actor, 'expiry');
}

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
  else if (kind === 'expire') await expire(trx, visit, actor);
  else if (await speaksForParty(trx, visit)) await tellOwner(trx, visit, 'unanswered', now);
}
