import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import type { Emit } from '../../platform/events';
import type { Resources } from '../../platform/http/handle';
import { type Actor, systemActor } from '../identity';
import { loadVisit, VisitRow } from '../visits';
import { AlarmRow } from './alarm-row';
import { SNOOZE_MS } from './alarm-times';
import { inviteReview } from './review-invitations';
import { tellCustomer } from './tell-customer';
import { speaksForParty } from './together';
import { followUp } from './unanswered-requests';

const BATCH = 500;
async function ring(trx: Knex, { id, appointment_id, kind }: AlarmRow, actor: Actor): Promise<void> {
  const { now } = actor;
  // Gone if another worker was first, or the visit has changed.
  if (!(await AlarmRow.query(trx).deleteById(id))) return;
  const visit = await loadVisit(trx, appointment_id);
  if (kind === 'invite_review') return inviteReview(trx, visit, now);
  if (now >= visit.starts_at) return;
  if (kind !== 'remind') return visit.status === 'pending' ? followUp(trx, visit, kind, actor) : undefined;

  // After an outage both reminders can be due, and one is enough.
  const another = await AlarmRow.query(trx).where('due_at', '<=', now).findOne({ appointment_id, kind });
  if (!another && (await speaksForParty(trx, visit))) await tellCustomer(trx, visit, 'reminder', now);
}

/** Each message is written when its alarm rings, so it follows the choices, plan and details of that moment. */
export async function ringAlarms(
  { db, clock, log }: Resources,
  emit: Emit,
  signal?: AbortSignal,
): Promise<void> {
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
      ring(trx, alarm, systemActor({ now: clock(), emit })),
    ).catch(async (err: unknown) => {
      failedSalons.add(visit?.salon_id);
      log.error({ err, alarm }, 'Alarm failed');
      await alarm.$query(db).patch({ due_at: clock() + SNOOZE_MS });
    });
  }
}
