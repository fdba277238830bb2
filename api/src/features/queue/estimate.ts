import { dayOf, MINUTE_MS, minuteOfDay, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonDay } from '../../schedule/day-plan';
import { firstFreeMinute } from '../../schedule/free-times';
import { holdsOf } from '../../schedule/holds';
import { type Quote, quoteOf, type Step, stepsFor } from '../../schedule/steps';
import { type SalonRow, ServiceRow } from '../salon';
import { type Assignment, assignmentsOf, type Diary, loadDiary, type VisitRow, worksOf } from '../visits';
import { QueueRow } from './queue-row';

/** The visit by which the wait of somebody who has not come yet is judged. */
const USUAL_MINUTES = 30;
/** A visit that runs over is taken to need this much more, until it has run over so long that it was probably left unbilled. */
const OVERRUN = { moreMs: 5 * MINUTE_MS, forgottenMs: 30 * MINUTE_MS };

export interface Estimate {
  entry: QueueRow;
  quotes: Quote[];
  /** Undefined when they do not fit before closing. */
  assignments: Assignment[] | undefined;
}

type Progress = Pick<VisitRow, 'id' | 'status' | 'starts_at' | 'started_at'>;

/** Today's diary as it really stands: a completed visit has let go, and a started one runs from when it started. */
export async function liveDiary(
  db: Knex,
  salon: SalonRow,
  now: number,
): Promise<{ diary: Diary; overIds: number[] }> {
  const today = dayOf(now);
  const visits: Progress[] = await db('appointments')
    .select('id', 'status', 'starts_at', 'started_at')
    .where('salon_id', salon.id)
    .whereBetween('starts_at', spanOfDays(today));
  const overIds = visits.filter(({ status }) => status === 'completed').map(({ id }) => id);
  const diary = await loadDiary(db, salon, { first: today, last: today, ignored: { visitIds: overIds } });

  for (const { id, starts_at, started_at } of visits) {
    const own = diary.holds.filter(({ appointment_id }) => appointment_id === id);
    if (!started_at || own.length === 0) continue;
    const late = Math.floor((started_at - starts_at) / MINUTE_MS) * MINUTE_MS;
    const end = Math.max(...own.map(({ ends_at }) => ends_at)) + late;
    for (const hold of own) {
      hold.starts_at += late;
      hold.ends_at += late;
      if (hold.ends_at === end && end <= now && now < end + OVERRUN.forgottenMs)
        hold.ends_at = now + OVERRUN.moreMs;
    }
  }
  return { diary, overIds };
}

/** When these steps could next start, and with whom. */
export function nextTurn(diary: Diary, steps: readonly Step[], now: number): Assignment[] | undefined {
  const time = firstFreeMinute(salonDay(diary, dayOf(now)), steps, Math.floor(minuteOfDay(now)));
  return time && assignmentsOf(time.placements, dayOf(now), diary.members);
}

/** A member who has left the team can no longer be waited for. */
export function stepsOfEntry({ members }: Diary, { staff_id }: QueueRow, quotes: Quote[]): Step[] {
  return stepsFor(quotes, members, { staffId: members.find(({ id }) => id === staff_id)?.id });
}

/** Seats those who wait, in their order, around the booked visits. `next` is when one more could start. */
export async function estimateQueue(
  db: Knex,
  salon: SalonRow,
  now: number,
): Promise<{ estimates: Estimate[]; next: number | undefined }> {
  const entries = await QueueRow.query(db)
    .where({ salon_id: salon.id, day: dayOf(now), status: 'waiting' })
    .orderBy('number');
  const services = await ServiceRow.query(db).findByIds(entries.flatMap(({ service_ids }) => service_ids));
  const { diary } = await liveDiary(db, salon, now);

  const estimates = entries.map((entry) => {
    const quotes = entry.service_ids.map((id) =>
      quoteOf(services.find((service) => service.id === id) as ServiceRow),
    );
    const assignments = nextTurn(diary, stepsOfEntry(diary, entry, quotes), now);
    for (const hold of assignments ? holdsOf(worksOf(quotes, assignments)) : [])
      diary.holds.push({ ...hold, salon_id: salon.id, appointment_id: null, offer_id: null });
    return { entry, quotes, assignments };
  });
  const ways = diary.members.map(({ id }) => ({
    memberId: id,
    duration: USUAL_MINUTES,
    price: 0,
    gap: null,
  }));
  return { estimates, next: nextTurn(diary, [{ ways, cleanup: 0, roomId: null }], now)?.[0]?.starts_at };
}
