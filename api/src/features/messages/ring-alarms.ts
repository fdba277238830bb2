import { dayOf, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { AlarmRow } from '../../db/models/message';
import { VisitRow } from '../../db/models/visit';
import { transact } from '../../db/transaction';
import type { Services } from '../../http/handle';
import { loadExceptions } from '../salons/exceptions';
import { loadVisit } from '../visits/load';
import { changeStatus } from '../visits/status';
import { openingTime, PATIENCE_MS } from './alarm-times';
import { inviteReview } from './review-invitations';
import { tellCustomer } from './tell-customer';
import { tellOwner } from './tell-owner';

const BATCH = 500;
const SNOOZE_MS = 5 * MINUTE_MS;

async function followUp(
  trx: Knex,
  visit: VisitRow,
  kind: keyof typeof PATIENCE_MS,
  now: number,
): Promise<void> {
  const { id, salon, created_at } = visit;
  const exceptions = await loadExceptions(trx, [salon.id], dayOf(created_at));
  const left = PATIENCE_MS[kind] - openingTime(created_at, now, salon.business_hours, exceptions);
  // The hours may yet change, so it is looked at again when it could first be due.
  if (left > 0)
    await AlarmRow.query(trx).insert({ appointment_id: id, kind, due_at: now + Math.max(left, SNOOZE_MS) });
  else if (kind === 'chase') await tellOwner(trx, visit, 'unanswered', now);
  else await changeStatus(trx, visit, 'cancelled', { side: 'system', user: null, now, isExpiry: true });
}

async function ring(trx: Knex, { id, appointment_id, kind }: AlarmRow, now: number): Promise<void> {
  // Gone if another worker was first, or the visit has changed.
  if (!(await AlarmRow.query(trx).deleteById(id))) return;
  const visit = await loadVisit(trx, appointment_id);
  if (kind === 'invite_review') return inviteReview(trx, visit, now);
  if (now >= visit.starts_at) return;
  if (kind !== 'remind') return visit.status === 'pending' ? followUp(trx, visit, kind, now) : undefined;

  // After an outage both reminders can be due, and one is enough.
  const another = await AlarmRow.query(trx).where('due_at', '<=', now).findOne({ appointment_id, kind });
  if (!another) await tellCustomer(trx, visit, 'reminder', now);
}

/** Each message is written when its alarm rings, so it follows the choices, plan and details of that moment. */
export async function ringAlarms({ db, clock, log }: Services, signal?: AbortSignal): Promise<void> {
  // A salon whose row is locked would make every later alarm wait once for each of its own.
  const failedSalons = new Set<number | undefined>();
  for (const alarm of await AlarmRow.query(db)
    .where('due_at', '<=', clock())
    .orderBy('due_at')
    .limit(BATCH)) {
    if (signal?.aborted) return;
    const visit = await VisitRow.query(db).findById(alarm.appointment_id).select('salon_id', 'customer_id');
    if (failedSalons.has(visit?.salon_id)) continue;
    await transact(db, { salonId: visit?.salon_id, userId: visit?.customer_id }, (trx) =>
      ring(trx, alarm, clock()),
    ).catch(async (err: unknown) => {
      failedSalons.add(visit?.salon_id);
      log.error({ err, alarm }, 'Alarm failed');
      await alarm.$query(db).patch({ due_at: clock() + SNOOZE_MS });
    });
  }
}
