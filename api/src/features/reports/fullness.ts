import { type Day, dayOf, daysFrom, HOLDING_STATUSES, MINUTE_MS, type Report } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { salonDay } from '../../schedule/day-plan';
import { loadExceptions, MemberRow, TimeOffRow } from '../salon';
import type { Diary } from '../visits';
import { type ReportPeriod, sumOf } from './period';
import type { WorkTotals } from './work';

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

/** Booked minutes against working minutes, for everyone who was on the team during the period. */
export async function diaryFullness(
  db: Knex,
  period: ReportPeriod,
  work: readonly WorkTotals[],
): Promise<Report['diary']> {
  const { salons, salonIds, first, last, span } = period;
  const booked = groupBy(
    work.filter(({ status }) => HOLDING_STATUSES.includes(status)),
    ({ staff_id }) => staff_id,
  );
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
    const joined = dayOf(Math.min(member.created_at, ...own.map(({ first_start }) => first_start)));
    const left = member.deleted_at ? dayOf(member.deleted_at) : last;
    const onTeam = (working.get(member.id) ?? []).filter(({ day }) => joined <= day && day <= left);
    return {
      staff_id: member.id,
      salon_id: member.salon_id,
      name: member.name,
      booked_minutes: Math.round(sumOf(own, 'held_ms') / MINUTE_MS),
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
