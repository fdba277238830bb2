import { DAY_MINUTES, type Day, instantAt, MAX_CLEANUP_MINUTES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../../platform/group-by';
import type { DiaryFacts, Span } from '../../../schedule/day-plan';
import type { SalonRow } from '../../salon';
import { loadExceptions, MemberRow } from '../../salon';
import { type Ignored, loadHolds, type StoredHold } from '../holds';

export interface Diary extends DiaryFacts {
  salon: SalonRow;
  members: MemberRow[];
  rooms: { id: number; name: string; count: number }[];
  holds: StoredHold[];
}

export interface Period {
  first: Day;
  last: Day;
  ignored?: Ignored;
}

type OfSalon<Row> = Row & { salon_id: number };

function bySalon<Row>(rows: readonly OfSalon<Row>[]): (salonId: number) => Row[] {
  const groups = groupBy(rows, (row) => row.salon_id);
  return (salonId) => groups.get(salonId) ?? [];
}

/** Loads any number of salons' diaries in five queries. */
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
  const rooms = bySalon<Diary['rooms'][number]>(
    await db('rooms').select('salon_id', 'id', 'name', 'count').whereIn('salon_id', ids).orderBy('id'),
  );
  const holds = bySalon<StoredHold>(await loadHolds(db, ids, [from, until], period.ignored));

  return salons.map((salon) => ({
    salon,
    exceptions: exceptions(salon.id),
    members: members(salon.id),
    timeOff: timeOff(salon.id),
    rooms: rooms(salon.id),
    holds: holds(salon.id),
  }));
}

export async function loadDiary(db: Knex, salon: SalonRow, period: Period): Promise<Diary> {
  const [diary] = await loadDiaries(db, [salon], period);
  return diary as Diary;
}
