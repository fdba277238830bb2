import { dayOf, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { onlineDay } from '../../../schedule/day-plan';
import { freeTimes } from '../../../schedule/free-times';
import { type Quote, stepsFor, type Wish } from '../../../schedule/steps';
import type { SalonRow } from '../../salon';
import type { VisitRow } from '../../visits';
import { type Assignment, assignmentsOf, loadDiary } from '../../visits';

interface Request {
  salon: SalonRow;
  quotes: readonly Quote[];
  wish: Wish;
  startsAt: number;
  now: number;
  /** The visit that is being moved. */
  moving?: VisitRow;
}

/** Assigns members to a start that is on offer, and refuses any other. The caller holds the salon's lock. */
export async function placeOnline(trx: Knex, request: Request): Promise<Assignment[]> {
  const { salon, quotes, wish, startsAt, now, moving } = request;
  const day = dayOf(startsAt);
  const diary = await loadDiary(trx, salon, { first: day, last: day, ignoredVisitId: moving?.id });
  const plan = onlineDay(diary, day, now);

  // A visit that moves stays with its members when they are free.
  const isKept = (id: number): number => Number(moving?.items.some((item) => item.staff_id === id) ?? false);
  const members = plan.members.toSorted((a, b) => isKept(b.id) - isKept(a.id));

  const offered = freeTimes({ ...plan, members }, stepsFor(quotes, diary.members, wish));
  const time = offered.find(({ start }) => start === minuteOfDay(startsAt));
  if (!time) throw conflict('time_unavailable', 'That time is not available. Please choose another.', 'date');
  return assignmentsOf(time.placements, day, diary.members);
}
