import { dayOf, formatDateTime, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { maskContacts } from '../../platform/mask-contacts';
import { devicesAt, dropSiblingNews, groupOf, queuePush } from '../notifications';
import type { VisitChange, VisitRow, VisitTouched } from '../visits';
import { standingLogins } from './logins';

function headingOf({ status }: VisitRow, kind: string | undefined, hadIt: boolean, hasIt: boolean): string {
  if (status === 'cancelled') return 'Cancelled';
  if (!hasIt) return 'Given to a colleague';
  if (kind === 'moved' && hadIt) return 'Moved';
  if (kind === 'confirmed') return 'Confirmed';
  return status === 'pending' ? 'New request' : 'New booking';
}

/** Pushes a change to the members whose day it alters, with only their own part of the visit. */
export async function tellStylists(trx: Knex, change: VisitTouched & Partial<VisitChange>): Promise<void> {
  const { visit, actor, kind, details, formerStaffIds = [] } = change;
  const { now } = actor;
  // Nobody is told of a visit that never got past its deposit.
  if (now >= visit.ends_at || (visit.deposit_due_at && kind !== 'confirmed')) return;
  const staffIds = [...visit.items.map(({ staff_id }) => staff_id), ...formerStaffIds];
  const logins = await standingLogins(trx).whereIn('staff_id', staffIds).whereNotNull('user_id');

  // A party's guests are different members' news.
  if (logins.length > 0 && !visit.party_id)
    await dropSiblingNews(trx, visit, await groupOf(trx, visit), `stylist_${kind ?? 'booked'}`, now);

  for (const { staff_id, user_id, salon_name } of logins) {
    if (user_id === actor.user?.id) continue;
    const own = visit.items.filter((item) => item.staff_id === staff_id);
    const startsAt = own[0]?.starts_at ?? details?.from ?? visit.starts_at;
    const heading = headingOf(visit, kind, formerStaffIds.includes(staff_id), own.length > 0);
    const news = {
      title: `${heading}: ${maskContacts(visit.client_name)}`,
      body: [formatDateTime(startsAt), own.map(({ name }) => name).join(', '), salon_name]
        .filter(Boolean)
        .join(' · '),
      path: paths.myDay({ salon: visit.salon_id, date: dayOf(startsAt) }),
      tag: `visit-${visit.id}`,
    };
    const envelope = { kind: `stylist_${kind ?? 'booked'}`, visitId: visit.id, uselessAt: visit.ends_at };
    for (const device of await devicesAt(trx, now).where('sessions.user_id', user_id))
      await queuePush(trx, device, envelope, news, now);
  }
}
