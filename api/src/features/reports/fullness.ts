import { type Day, dayOf, daysFrom, MINUTE_MS, OPEN_STATUSES, type Report } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { salonDay } from '../../schedule/day-plan';
import type { StoredTotals } from '../sales';
import { loadExceptions, MemberRow, TimeOffRow } from '../salon';
import type { Diary } from '../visits';
import { type ReportPeriod, sumOf, visitsIn } from './period';

/** Each member's working minutes on each of the days. */
function workingDays(diary: Diary, days: readonly Day[]): { id: number; day: Day; minutes: number }[] {
  return days.flatMap((day) =>
    salonDay(diary, day).members.map(({ id, working }) => ({
      id,
      day,
      minutes: working.reduce((sum, range) => sum + range.end - range.start, 0),
    })),
  );
}

/** The time that each member's completed and open visits hold, with the first day of each part. */
async function bookedTime(
  db: Knex,
  period: ReportPeriod,
  totals: readonly StoredTotals[],
): Promise<{ staff_id: number; ms: number; day: Day }[]> {
  const open: { staff_id: number; ms: number; first: number }[] = await visitsIn(db, period)
    .whereIn('status', OPEN_STATUSES)
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .select('staff_id', db.raw('sum(item.held_until - item.starts_at) as ms'))
    .min({ first: 'item.starts_at' })
    .groupBy('staff_id');
  return [
    ...totals.flatMap(({ day, held }) => held.map(([staff_id, ms]) => ({ staff_id, ms, day }))),
    ...open.map(({ staff_id, ms, first }) => ({ staff_id, ms, day: dayOf(first) })),
  ];
}

/** Booked minutes against working minutes, for everyone who was on the team during the period. */
export async function diaryFullness(
  db: Knex,
  period: ReportPeriod,
  totals: readonly StoredTotals[],
): Promise<Report['diary']> {
  const { salons, salonIds, first, last, span } = period;
  const booked = groupBy(await bookedTime(db, period, totals), ({ staff_id }) => staff_id);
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
      holds: [],
    };
  });
  const working = groupBy(
    diaries.flatMap((diary) => workingDays(diary, days)),
    ({ id }) => id,
  );

  const rows = team.map((member) => {
    const own = booked.get(member.id) ?? [];
    // The desk can enter a visit for a day before the member was added.
    const [joined = last] = [dayOf(member.created_at), ...own.map(({ day }) => day)].sort();
    const left = member.deleted_at ? dayOf(member.deleted_at) : last;
    const onTeam = (working.get(member.id) ?? []).filter(({ day }) => joined <= day && day <= left);
    return {
      staff_id: member.id,
      salon_id: member.salon_id,
      name: member.name,
      booked_minutes: Math.round(sumOf(own, 'ms') / MINUTE_MS),
      working_minutes: Math.round(sumOf(onTeam, 'minutes')),
    };
  });

  const members = rows.filter((row) => row.booked_minutes || row.working_minutes);
  return {
    booked_minutes: sumOf(members, 'booked_minutes'),
    working_minutes: sumOf(members, 'working_minutes'),
    members,
  };
}
