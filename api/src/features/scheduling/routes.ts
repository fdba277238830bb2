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
import type { SalonRow } from '../../db/models/salon';
import { type HandlerInput, handle, type Route } from '../../http/handle';
import { invalid, notFound, signedOut } from '../../http/refusals';
import { visibleSalon } from '../salons/access';
import { quoteServices } from '../services/menu';
import { loadOwnVisit } from '../visits/load';
import { wishForMove } from '../visits/move';
import { lastBookableDay, onlineDay } from './day-plan';
import { type FreeTime, freeTimes } from './free-times';
import { loadDiary } from './load-diary';
import { type Quote, stepsFor, type Wish } from './steps';

type Question = HandlerInput<typeof getAvailableDays>;

async function subjectOf(
  { db, query, viewer }: Question,
  salon: SalonRow,
): Promise<{ quotes: Quote[]; wish: Wish }> {
  if (query.appointment_id) {
    const user = await viewer();
    if (!user) throw signedOut();
    const { visit } = await loadOwnVisit(db, query.appointment_id, user);
    if (visit.salon_id !== salon.id) throw notFound('Appointment');
    return { quotes: visit.items, wish: await wishForMove(db, visit, query.staff_id) };
  }
  if (!query.service_id) throw invalid('service_id', NO_SERVICE);
  return {
    quotes: await quoteServices(db, salon.id, query.service_id, 'service_id'),
    wish: { staffId: query.staff_id, gender: query.staff_gender },
  };
}

async function freeTimesBetween(
  question: Question,
  salon: SalonRow,
  [first, last]: [Day, Day],
): Promise<(day: Day) => FreeTime[]> {
  const { db, query, now } = question;
  const { quotes, wish } = await subjectOf(question, salon);
  const diary = await loadDiary(db, salon, { first, last, ignoredVisitId: query.appointment_id });
  const steps = stepsFor(quotes, diary.members, wish);
  return (day) => freeTimes(onlineDay(diary, day, now), steps);
}

export const availabilityRoutes: Route[] = [
  handle(getAvailability, async (question) => {
    const { date } = question.query;
    const salon = await visibleSalon(question, question.params.id);
    const freeOn = await freeTimesBetween(question, salon, [date, date]);
    return { date, slots: freeOn(date).map(({ start }) => isoOf(instantAt(date, start))) };
  }),

  handle(getAvailableDays, async (question) => {
    const salon = await visibleSalon(question, question.params.id);
    const window: [Day, Day] = [dayOf(question.now), lastBookableDay(salon, question.now)];
    const freeOn = await freeTimesBetween(question, salon, window);
    return daysFrom(...window).map((date) => ({ date, free: freeOn(date).length }));
  }),
];
