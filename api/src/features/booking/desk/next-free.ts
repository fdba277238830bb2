import { dayOf, instantAt, isoOf, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonDay } from '../../../schedule/day-plan';
import { firstFreeMinute } from '../../../schedule/free-times';
import { stepsFor } from '../../../schedule/steps';
import { loadDiary } from '../../visits';
import { type DeskRequest, ignoredBy, namedSteps } from './place-at-desk';

/** The answer to "how long is the wait?": the first later minute of that day at which the visit fits, back to back. */
export async function nextFreeStart(db: Knex, request: DeskRequest): Promise<string | null> {
  const { salon, quotes, date, starts } = request;
  if (starts) return null;
  const day = dayOf(date);
  const diary = await loadDiary(db, salon, { first: day, last: day, ignored: ignoredBy(request) });
  const steps = namedSteps(request, diary.members) ?? stepsFor(quotes, diary.members, {});
  const time = firstFreeMinute(salonDay(diary, day), steps, Math.floor(minuteOfDay(date)) + 1);
  return time ? isoOf(instantAt(day, time.start)) : null;
}
