import {
  DAY_MINUTES,
  type Day,
  HOLDING_STATUSES,
  instantAt,
  MAX_CLEANUP_MINUTES,
  MINUTE_MS,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../../platform/group-by';
import type { DiaryFacts, Span } from '../../../schedule/day-plan';
import type { SalonRow } from '../../salon';
import { loadExceptions, MemberRow } from '../../salon';

/** No visit is longer than a day, so one that began before this has no hold on the period. */
export const LONGEST_HOLD_MS = (DAY_MINUTES + MAX_CLEANUP_MINUTES) * MINUTE_MS;

export interface Diary extends DiaryFacts {
  salon: SalonRow;
  members: MemberRow[];
}

export interface Period {
  first: Day;
  last: Day;
  /** A visit whose time counts as free, because it is the one being moved. */
  ignoredVisitId?: number;
}

type OfSalon<Row> = Row & { salon_id: number };

function bySalon<Row>(rows: readonly OfSalon<Row>[]): (salonId: number) => Row[] {
  const groups = groupBy(rows, (row) => row.salon_id);
  return (salonId) => groups.get(salonId) ?? [];
}

/** Loads any number of salons' diaries in four queries. */
export async function loadDiaries(db: Knex, salons: readonly SalonRow[], period: Period): Promise<Diary[]> {
  const ids = salons.map((salon) => salon.id);
  const from = instantAt(period.first);
  const until = instantAt(period.last, DAY_MINUTES + MAX_CLEANUP_MINUTES);

  const exceptions = bySalon(await loadExceptions(db, ids, period.first, period.last));
  const members = bySalon(
    await MemberRow.query(db).whereIn('salon_id', ids).whereNull('deleted_at').orderBy('id'),
  );
  const timeOff = bySalon<Span>(
    await db('time_off')
      .select('salon_id', 'staff_id', 'starts_at', 'ends_at')
      .whereIn('salon_id', ids)
      .where('ends_at', '>', from)
      .where('starts_at', '<', until),
  );
  const holds = bySalon<Span>(
    await db('appointments as visit')
      .join('appointment_items as item', 'item.appointment_id', 'visit.id')
      .select('visit.salon_id', 'item.staff_id', 'item.starts_at', 'item.held_until as ends_at')
      .whereIn('visit.salon_id', ids)
      .whereBetween('visit.starts_at', [from - LONGEST_HOLD_MS, until])
      .whereIn('visit.status', HOLDING_STATUSES)
      .whereNot('visit.id', period.ignoredVisitId ?? 0)
      .where('item.held_until', '>', from),
  );

  return salons.map((salon) => ({
    salon,
    exceptions: exceptions(salon.id),
    members: members(salon.id),
    timeOff: timeOff(salon.id),
    holds: holds(salon.id),
  }));
}

export async function loadDiary(db: Knex, salon: SalonRow, period: Period): Promise<Diary> {
  const [diary] = await loadDiaries(db, [salon], period);
  return diary as Diary;
}
