// A party's visits, or a repeat's, often change together. They then get one message, which lists them all.
import { formatRupees, HOLDING_STATUSES, OPEN_STATUSES, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { msg, type Translator } from '../../platform/language';
import type { Email } from '../../platform/outbox/payloads';
import type { VisitRow } from '../visits';

type Sibling = Pick<VisitRow, 'id' | 'client_name' | 'status' | 'starts_at' | 'total_price'>;

/** The visit's party or repeat, itself included, earliest first. It is empty for any other visit. */
export async function groupOf(trx: Knex, { party_id, series_id }: VisitRow): Promise<Sibling[]> {
  if (!party_id && !series_id) return [];
  return trx('appointments')
    .select('id', 'client_name', 'status', 'starts_at', 'total_price')
    .where(party_id ? { party_id } : { series_id })
    .orderBy(['starts_at', 'id']);
}

/** Takes back what this same change has queued about the others. Callers change the earliest visit last, so its message stays. */
export async function dropSiblingNews(
  trx: Knex,
  visit: VisitRow,
  group: Sibling[],
  kind: string,
  now: number,
): Promise<void> {
  const others = group.map(({ id }) => id).filter((id) => id !== visit.id);
  if (others.length === 0) return;
  const ids = await trx('outbox')
    .whereIn('appointment_id', others)
    .where({ kind, created_at: now, status: 'waiting', attempts: 0 })
    .pluck('id');
  if (ids.length > 0) await trx('outbox').whereIn('id', ids).delete();
}

/** Of a party, only the first guest to come is reminded or chased about. */
export async function speaksForParty(trx: Knex, visit: VisitRow): Promise<boolean> {
  return (
    !visit.party_id ||
    (await groupOf(trx, visit)).find(({ status }) => status === visit.status)?.id === visit.id
  );
}

export function groupFacts(
  visit: VisitRow,
  group: Sibling[],
  t: Translator,
  now: number,
): NonNullable<Email['facts']> {
  if (group.length < 2) return [];
  if (!visit.party_id) {
    const coming = group.filter(({ status, starts_at }) => OPEN_STATUSES.includes(status) && starts_at > now);
    return [
      [
        msg('Dates still booked'),
        coming.map(({ starts_at }) => t.dateTime(starts_at)).join('\n') || t('None'),
      ],
    ];
  }
  const coming = group.filter(({ status }) => HOLDING_STATUSES.includes(status));
  const lines = group.map(
    (guest) =>
      `${guest.client_name}: ${coming.includes(guest) ? t.dateTime(guest.starts_at) : t('Not coming')}`,
  );
  return [
    [msg('Whole party'), lines.join('\n')],
    [msg('Total for the party'), formatRupees(sumOf(coming.map(({ total_price }) => total_price)))],
  ];
}
