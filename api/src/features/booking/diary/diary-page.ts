import {
  addDays,
  DAY_MINUTES,
  DAY_MS,
  type Day,
  type DiaryPage,
  daysFrom,
  HOLDING_STATUSES,
  instantAt,
  isoOf,
  MINUTE_MS,
  OPEN_STATUSES,
  type TimeOff,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf } from '../../../platform/db/page';
import { gapOf } from '../../../schedule/steps';
import type { SalonRow } from '../../salon';
import { MemberRow, roomsOf, type TimeOffRow } from '../../salon';
import type { ShownVisit, VisitRow } from '../../visits';
import { loadHolds, presentVisit, readVisits, upcomingAt } from '../../visits';
import { loadRota, shiftsOn } from './rota';

const LATEST_ONLINE = 20;

export function unsettledVisits(db: Knex, salonId: number, now: number): Knex.QueryBuilder {
  return db('appointments')
    .where('salon_id', salonId)
    .whereIn('status', OPEN_STATUSES)
    .where('starts_at', '<', now)
    .where('ends_at', '<=', now);
}

export function presentTimeOff(span: TimeOffRow): TimeOff {
  return { ...span, starts_at: isoOf(span.starts_at), ends_at: isoOf(span.ends_at) };
}

function cleanupsOf({ status, items }: ShownVisit): DiaryPage['cleanups'] {
  if (!HOLDING_STATUSES.includes(status)) return [];
  return items.flatMap(({ staff_id, starts_at, duration, held_until }) => {
    const done = starts_at + duration * MINUTE_MS;
    return held_until > done ? { staff_id, starts_at: isoOf(done), ends_at: isoOf(held_until) } : [];
  });
}

function gapsOf({ id, status, items }: ShownVisit): DiaryPage['gaps'] {
  if (!HOLDING_STATUSES.includes(status)) return [];
  return items.flatMap((item) => {
    const gap = gapOf(item, item.duration);
    const after = (minutes: number): string => isoOf(item.starts_at + minutes * MINUTE_MS);
    return gap
      ? { appointment_id: id, staff_id: item.staff_id, starts_at: after(gap.start), ends_at: after(gap.end) }
      : [];
  });
}

async function roomsAndOffers(
  db: Knex,
  salonId: number,
  period: [number, number],
): Promise<Pick<DiaryPage, 'rooms' | 'offers'>> {
  const holds = (await loadHolds(db, [salonId], period))
    .filter(({ room_id, offer_id }) => room_id || offer_id)
    .sort((a, b) => a.starts_at - b.starts_at)
    .map((hold) => ({ ...hold, starts_at: isoOf(hold.starts_at), ends_at: isoOf(hold.ends_at) }));
  return {
    rooms: (await roomsOf(db, salonId)).map((room) => ({
      ...room,
      holds: holds.filter(({ room_id }) => room_id === room.id),
    })),
    offers: holds.flatMap(({ staff_id, ...hold }) => (staff_id ? { ...hold, staff_id } : [])),
  };
}

async function latestOnline(db: Knex, salonId: number, now: number): Promise<DiaryPage['latest_online']> {
  const visits: Pick<VisitRow, 'id' | 'client_name' | 'starts_at'>[] = await db('appointments')
    .select('id', 'client_name', 'starts_at')
    .where({ salon_id: salonId, source: 'online' })
    .modify(upcomingAt(now))
    // Once the salon has confirmed or changed a booking, it is no news.
    .whereNotExists(
      db('appointment_events').where({ side: 'salon', appointment_id: db.ref('appointments.id') }),
    )
    // By id alone, MySQL would walk back through every salon's visits.
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(LATEST_ONLINE);
  return visits.map(({ id, client_name, starts_at }) => ({ id, client_name, date: isoOf(starts_at) }));
}

export async function loadDiaryPage(
  db: Knex,
  salon: SalonRow,
  { date: first, days }: { date: Day; days: number },
  now: number,
): Promise<Omit<DiaryPage, 'version'>> {
  const last = addDays(first, days - 1);
  const rota = await loadRota(db, salon, first, last);
  const onThoseDays = db('appointments')
    .where('salon_id', salon.id)
    // A visit that began the evening before can run past midnight.
    .whereBetween('starts_at', [instantAt(first) - DAY_MS, instantAt(last, DAY_MINUTES) - 1])
    .where('ends_at', '>', instantAt(first))
    .orderBy(['starts_at', 'id']);
  const visits = await readVisits(db, onThoseDays);
  const booked = new Set(visits.flatMap(({ items }) => items.map((item) => item.staff_id)));
  for (const { id } of rota.members) booked.delete(id);
  const removed =
    booked.size === 0
      ? []
      : await MemberRow.query(db)
          .findByIds([...booked])
          .whereNotNull('deleted_at')
          .orderBy('id');

  return {
    members: [...rota.members, ...removed].map((member) => ({
      ...member,
      removed: member.deleted_at !== null,
    })),
    days: daysFrom(first, last).map((date) => {
      const { open, members } = shiftsOn(rota, date);
      return { date, open, shifts: members.map(({ id, working }) => ({ staff_id: id, working })) };
    }),
    time_off: rota.timeOff.map(presentTimeOff),
    visits: visits.map((visit) => presentVisit({ visit, side: 'salon' })),
    cleanups: visits.flatMap(cleanupsOf),
    gaps: visits.flatMap(gapsOf),
    ...(await roomsAndOffers(db, salon.id, [instantAt(first), instantAt(last, DAY_MINUTES)])),
    unsettled: await countOf(unsettledVisits(db, salon.id, now)),
    latest_online: await latestOnline(db, salon.id, now),
  };
}
