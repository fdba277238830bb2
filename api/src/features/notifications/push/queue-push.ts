import { formatDateTime, type PushNews } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Envelope, queueOn } from '../../../platform/outbox/queue';
import type { VisitRow } from '../../visits';

export interface Device {
  user_id: number;
  push_id: string;
  /** The kind of browser, as the list of sessions names it. */
  device: string | null;
}

/** The sessions that have asked for notifications, for the caller to narrow. */
export function devicesAt(trx: Knex, now: number): Knex.QueryBuilder {
  return trx('sessions')
    .join('users', 'users.id', 'sessions.user_id')
    .select('sessions.user_id', 'push_id', 'device')
    .whereNotNull('push_id')
    .where('expire', '>', now)
    .where({ suspended_at: null, closed_at: null });
}

/** Later news of a visit withdraws any that this device has not been sent yet. */
export async function queuePush(
  trx: Knex,
  { user_id, push_id, device }: Device,
  envelope: Omit<Envelope, 'to'>,
  news: PushNews,
  now: number,
): Promise<void> {
  const to = `${device ?? 'A browser'} (${push_id.slice(0, 8)})`;
  if (envelope.visitId) {
    const earlier = await trx('outbox')
      .where({ appointment_id: envelope.visitId, recipient: to, status: 'waiting' })
      .pluck('id');
    if (earlier.length > 0)
      await trx('outbox').whereIn('id', earlier).where('status', 'waiting').update({ status: 'withdrawn' });
  }
  await queueOn(trx, 'push', { ...envelope, to, userId: user_id }, { ...news, device: push_id }, now);
}

/** Tells the owner's and the desk's devices. A lock screen shows it, so it has no phone number and no note. */
export async function pushToDesk(
  trx: Knex,
  visit: VisitRow,
  envelope: Omit<Envelope, 'to'>,
  { heading, path }: { heading: string; path: string },
  now: number,
): Promise<void> {
  const logins = trx('memberships').select('user_id').where('salon_id', visit.salon_id);
  const services = visit.items.map(({ name }) => name).join(', ');
  const news = {
    title: `${heading}: ${visit.client_name}${visit.party_id ? ', in a party' : ''}`,
    body: `${formatDateTime(visit.starts_at)} · ${services} · ${visit.salon.name}`,
    path,
    tag: `visit-${visit.id}`,
  };
  for (const device of await devicesAt(trx, now).whereIn('sessions.user_id', logins))
    await queuePush(trx, device, envelope, news, now);
}
