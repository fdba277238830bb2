import { dayOf, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { onlineDay } from '../../../schedule/day-plan';
import { freeTimes } from '../../../schedule/free-times';
import { onlineSteps, type Quote, type Wish } from '../../../schedule/steps';
import type { Actor } from '../../identity';
import type { SalonRow } from '../../salon';
import type { VisitRow } from '../../visits';
import { type Assignment, assignmentsOf, bookingBegun, loadDiary, offersTo } from '../../visits';

interface Request {
  salon: SalonRow;
  quotes: readonly Quote[];
  wish: Wish;
  startsAt: number;
  /** The visit that is being moved. */
  moving?: VisitRow;
}

/** Assigns members to a start that is on offer, and refuses any other. The caller holds the salon's lock. */
export async function placeOnline(
  trx: Knex,
  request: Request,
  { user, now, emit }: Actor,
): Promise<Assignment[]> {
  const { salon, quotes, wish, startsAt, moving } = request;
  const [day, start] = [dayOf(startsAt), minuteOfDay(startsAt)];
  await emit(trx, bookingBegun, { salonId: salon.id, day, now });
  const diary = await loadDiary(trx, salon, {
    first: day,
    last: day,
    ignored: { visitIds: moving && [moving.id] },
  });
  const hasOffers = user && diary.holds.some(({ offer_id }) => offer_id);
  const ownOffers = hasOffers ? await offersTo(trx, salon.id, { customer_id: user.id }) : [];
  const holds = diary.holds.filter(({ offer_id }) => !offer_id || !ownOffers.includes(offer_id));
  const plan = onlineDay({ ...diary, holds }, day, now);

  // A visit that moves stays with its members when they are free.
  const isKept = (id: number): number => Number(moving?.items.some((item) => item.staff_id === id) ?? false);
  const members = plan.members.toSorted((a, b) => isKept(b.id) - isKept(a.id));

  const steps = onlineSteps(quotes, diary.members, wish);
  const [time] = freeTimes({ ...plan, members }, steps, { within: { start, end: start + 1 }, most: 1 });
  if (!time) throw conflict('time_unavailable', 'That time is not available. Please choose another.', 'date');
  return assignmentsOf(time.placements, day, diary.members);
}
