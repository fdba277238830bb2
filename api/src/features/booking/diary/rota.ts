import { DAY_MINUTES, type Day, instantAt } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonDay } from '../../../schedule/day-plan';
import type { DayPlan } from '../../../schedule/free-times';
import type { SalonRow } from '../../salon';
import { loadExceptions, TimeOffRow, teamOf } from '../../salon';
import type { Diary } from '../../visits';

/** Who is due in over some days, leaving visits aside. */
export interface Rota extends Omit<Diary, 'holds' | 'rooms'> {
  timeOff: TimeOffRow[];
  /** The days that `shiftsOn` has worked out. */
  shifts: Map<Day, DayPlan>;
}

export async function loadRota(db: Knex, salon: SalonRow, first: Day, last: Day): Promise<Rota> {
  return {
    salon,
    shifts: new Map(),
    exceptions: await loadExceptions(db, [salon.id], first, last),
    members: await teamOf(db, salon.id),
    timeOff: await TimeOffRow.query(db)
      .where('salon_id', salon.id)
      .where('ends_at', '>', instantAt(first))
      .where('starts_at', '<', instantAt(last, DAY_MINUTES))
      .orderBy('starts_at'),
  };
}

/** The salon's hours and each member's shift on a day, before time off is taken out. */
export function shiftsOn(rota: Rota, day: Day): DayPlan {
  const plan = rota.shifts.get(day) ?? salonDay({ ...rota, timeOff: [], rooms: [], holds: [] }, day);
  rota.shifts.set(day, plan);
  return plan;
}
