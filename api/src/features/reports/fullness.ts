import {
  type Day,
  dayOf,
  daysFrom,
  MINUTE_MS,
  OPEN_STATUSES,
  type Report,
  spanOfDays,
  weekdayOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonDay } from '../../schedule/day-plan';
import type { StoredTotals } from '../sales';
import { loadExceptions, MemberRow, TimeOffRow } from '../salon';
import type { Diary } from '../visits';
import { HELD_MS } from '../visits';
import { type ReportPeriod, sumOf, visitsIn } from './period';

/** Each member's working minutes on each of the days. A day with no closure and no time off is like any other such weekday. */
function workingDays(diary: Diary, days: readonly Day[]): [Day, Map<number, number>][] {
  const known = new Map<string, Map<number, number>>();
  return days.map((day) => {
    const [start, end] = spanOfDays(day);
    const timeOff = diary.timeOff.filter(({ starts_at, ends_at }) => starts_at <= end && ends_at > start);
    const isUsual = timeOff.length === 0 && !diary.exceptions.some(({ date }) => date === day);
    const key = isUsual ? weekdayOf(day) : day;
    const minutes =
      known.get(key) ??
      new Map(
        salonDay({ ...diary, timeOff }, day).members.map(({ id, working }) => [
          id,
          working.reduce((sum, range) => sum + range.end - range.start, 0),
        ]),
      );
    known.set(key, minutes);
    return [day, minutes];
  });
}

interface Booked {
  ms: number;
  since: Day;
}

/** The time that each member's completed and open visits hold, and the first day with any. */
async function bookedTime(
  db: Knex,
  period: ReportPeriod,
  totals: readonly StoredTotals[],
): Promise<Map<number, Booked>> {
  const open: { staff_id: number; ms: number; first: number }[] = await visitsIn(db, period)
    .whereIn('status', OPEN_STATUSES)
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .select('staff_id', db.raw(`sum(${HELD_MS}) as ms`))
    .min({ first: 'item.starts_at' })
    .groupBy('staff_id');
  const booked = new Map(open.map(({ staff_id, ms, first }) => [staff_id, { ms, since: dayOf(first) }]));
  for (const { day, held } of totals) {
    for (const [id, ms] of held) {
      const own = booked.get(id) ?? { ms: 0, since: day };
      own.ms += ms;
      if (day < own.since) own.since = day;
      booked.set(id, own);
    }
  }
  return booked;
}

/** Booked minutes against working minutes, for everyone who was on the team during the period. */
export async function diaryFullness(
  db: Knex,
  period: ReportPeriod,
  totals: readonly StoredTotals[],
): Promise<Report['diary']> {
  const { salons, salonIds, first, last, span } = period;
  const booked = await bookedTime(db, period, totals);
  const exceptions = await loadExceptions(db, salonIds, first, last);
  const team = await MemberRow.query(db).whereIn('salon_id', salonIds).orderBy(['salon_id', 'id']);
  const timeOff = await TimeOffRow.query(db)
    .whereIn('salon_id', salonIds)
    .where('ends_at', '>', span[0])
    .where('starts_at', '<=', span[1]);
  const days = daysFrom(first, last);
  const diaries = salons.map((salon): Diary => {
    const isOwn = (row: { salon_id: number }): boolean => row.salon_id === salon.id;
    return {
      salon,
      exceptions: exceptions.filter(isOwn),
      members: team.filter(isOwn),
      timeOff: timeOff.filter(isOwn),
      rooms: [],
      holds: [],
    };
  });
  const working = new Map(diaries.map((diary, at) => [salonIds[at], workingDays(diary, days)]));

  const rows = team.map((member) => {
    const { ms, since } = booked.get(member.id) ?? { ms: 0, since: dayOf(member.created_at) };
    // The desk can enter a visit for a day before the member was added.
    const [joined = last] = [dayOf(member.created_at), since].sort();
    const left = member.deleted_at ? dayOf(member.deleted_at) : last;
    const onTeam = (working.get(member.salon_id) ?? []).filter(([day]) => joined <= day && day <= left);
    return {
      staff_id: member.id,
      salon_id: member.salon_id,
      name: member.name,
      booked_minutes: Math.round(ms / MINUTE_MS),
      working_minutes: Math.round(
        onTeam.reduce((sum, [, minutes]) => sum + (minutes.get(member.id) ?? 0), 0),
      ),
    };
  });

  const members = rows.filter((row) => row.booked_minutes || row.working_minutes);
  return {
    booked_minutes: sumOf(members, 'booked_minutes'),
    working_minutes: sumOf(members, 'working_minutes'),
    members,
  };
}
