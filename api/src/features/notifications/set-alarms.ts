import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import type { VisitRow } from '../visits';
import { AlarmRow } from './alarm-row';
import { invitationTime, PATIENCE_MS, reminderTimes } from './alarm-times';

function alarmsOf(
  { status, starts_at, created_at }: VisitRow,
  now: number,
): Pick<AlarmRow, 'kind' | 'due_at'>[] {
  switch (status) {
    case 'confirmed':
      return reminderTimes(starts_at).flatMap((due_at) => (due_at > now ? { kind: 'remind', due_at } : []));
    case 'pending':
      return (['chase', 'expire'] as const).map((kind) => ({ kind, due_at: created_at + PATIENCE_MS[kind] }));
    case 'completed':
      return [{ kind: 'invite_review', due_at: invitationTime(now) }];
    default:
      return [];
  }
}

export async function setAlarms(trx: Knex, visit: VisitRow, now: number): Promise<void> {
  const alarms = alarmsOf(visit, now).map((alarm) => ({ ...alarm, appointment_id: visit.id }));
  await insertMany(trx, AlarmRow.tableName, alarms);
}

export async function resetAlarms(trx: Knex, visit: VisitRow, now: number): Promise<void> {
  // Deleting by id spares MySQL the gap locks on which bookings at two salons would deadlock.
  const ids = await trx(AlarmRow.tableName).where('appointment_id', visit.id).pluck('id');
  if (ids.length) await AlarmRow.query(trx).delete().findByIds(ids);
  await setAlarms(trx, visit, now);
}
