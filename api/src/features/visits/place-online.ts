import { dayOf, instantAt, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { MemberRow } from '../../db/models/member';
import type { SalonRow } from '../../db/models/salon';
import type { VisitItemRow, VisitRow } from '../../db/models/visit';
import { conflict } from '../../http/refusals';
import { onlineDay } from '../scheduling/day-plan';
import { freeTimes, type Placement } from '../scheduling/free-times';
import { loadDiary } from '../scheduling/load-diary';
import { type Quote, stepsFor, type Wish } from '../scheduling/steps';

/** Who does one service of a visit, and when. */
export type Assignment = Pick<VisitItemRow, 'staff_id' | 'staff_name' | 'starts_at' | 'held_until'>;

interface Request {
  salon: SalonRow;
  quotes: readonly Quote[];
  wish: Wish;
  startsAt: number;
  now: number;
  /** The visit that is being moved. */
  moving?: VisitRow;
}

export function assignmentsOf(
  placements: readonly Placement[],
  day: string,
  team: readonly MemberRow[],
): Assignment[] {
  return placements.map(({ memberId, start, heldUntil }) => ({
    staff_id: memberId,
    staff_name: (team.find((member) => member.id === memberId) as MemberRow).name,
    starts_at: instantAt(day, start),
    held_until: instantAt(day, heldUntil),
  }));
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
