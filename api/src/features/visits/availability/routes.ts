import {
  type Day,
  dayOf,
  daysFrom,
  getAvailability,
  getAvailableDays,
  instantAt,
  isoOf,
  NO_SERVICE,
} from '@nikhaar/contract';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { invalid, notFound, signedOut } from '../../../platform/http/refusals';
import { meterFor } from '../../../platform/throttle/effort';
import { lastBookableDay, onlineDay } from '../../../schedule/day-plan';
import { type FreeTime, freeTimes } from '../../../schedule/free-times';
import { priceOf } from '../../../schedule/placing';
import { onlineSteps, stepsFor } from '../../../schedule/steps';
import type { SalonRow } from '../../salon';
import { findSalon, visibleSalon } from '../../salon';
import { offersTo } from '../holds';
import { loadOwnVisit } from '../load';
import { wishForMove } from '../wish';
import { type KeptDiary, keptDay, keptDiariesFor, keptQuotes, type Stamp } from './kept-diaries';
import { loadDiary } from './load-diary';

/** In the units of `Meter`: finding one service's times on so many days. */
const STEP_DAYS_IN_A_UNIT = 30;

type Question = HandlerInput<typeof getAvailableDays>;
type FreeOn = (day: Day) => FreeTime[];

/** For a listed salon whose diary has not changed, this is the only query. */
async function visibleStamp(question: Question): Promise<Stamp & Pick<SalonRow, 'booking_window_days'>> {
  const { db, params } = question;
  const salon = await db('salons')
    .where('id', params.id)
    .first('id', 'revision', 'booking_window_days', 'listing_status');
  return salon?.listing_status === 'approved' ? salon : visibleSalon(question, params.id);
}

async function forMove(
  { db, query, viewer, now }: Question,
  salonId: number,
  visitId: number,
  days: Day[],
): Promise<FreeOn> {
  const user = await viewer();
  if (!user) throw signedOut();
  const { visit } = await loadOwnVisit(db, visitId, user);
  if (visit.salon_id !== salonId) throw notFound('Appointment');

  const ignored = { visitIds: [visitId], offerIds: await offersTo(db, salonId, { customer_id: user.id }) };
  const period = { first: days[0] as Day, last: days.at(-1) as Day, ignored };
  const diary = await loadDiary(db, visit.salon, period);
  const steps = onlineSteps(visit.items, diary.members, await wishForMove(db, visit, query));
  return (day) => freeTimes(onlineDay(diary, day, now), steps);
}

async function freeTimesOn(question: Question, stamp: Stamp, days: Day[]): Promise<FreeOn> {
  const { db, query, now } = question;
  const meter = await meterFor(question);
  meter(1 + (days.length * (query.service_id?.length ?? 1)) / STEP_DAYS_IN_A_UNIT);
  if (query.appointment_id) return forMove(question, stamp.id, query.appointment_id, days);
  if (!query.service_id) throw invalid('service_id', NO_SERVICE);

  const [known] = (await keptDiariesFor(db, [stamp], days, now, meter)) as [KeptDiary];
  const quotes = await keptQuotes(db, known, query.service_id);
  const steps = stepsFor(quotes, known.team, { staffId: query.staff_id, gender: query.staff_gender });
  const user = known.hasOffers ? await question.viewer() : null;
  const offerIds = user ? await offersTo(db, stamp.id, { customer_id: user.id }) : [];
  if (offerIds.length === 0) return (day) => freeTimes(keptDay(known, day, now), steps);

  const period = { first: days[0] as Day, last: days.at(-1) as Day, ignored: { offerIds } };
  const diary = await loadDiary(db, await findSalon(db, stamp.id), period);
  return (day) => freeTimes(onlineDay(diary, day, now), steps);
}

export const availabilityRoutes: Route[] = [
  handle(getAvailability, async (question) => {
    const { date } = question.query;
    const freeOn = await freeTimesOn(question, await visibleStamp(question), [date]);
    const times = freeOn(date).map(({ start, placements }) => ({
      date: isoOf(instantAt(date, start)),
      total_price: priceOf(placements),
      items: placements.map(({ way }) => way),
    }));
    return { date, slots: times.map((time) => time.date), times };
  }),

  handle(getAvailableDays, async (question) => {
    const salon = await visibleStamp(question);
    const days = daysFrom(dayOf(question.now), lastBookableDay(salon, question.now));
    const freeOn = await freeTimesOn(question, salon, days);
    return days.map((date) => ({ date, free: freeOn(date).length }));
  }),
];
