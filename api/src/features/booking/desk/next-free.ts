import { dayOf, instantAt, isoOf, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonDay } from '../../../schedule/day-plan';
import { place } from '../../../schedule/free-times';
import { stepsFor } from '../../../schedule/steps';
import { loadDiary } from '../../visits';
import { type DeskRequest, namedMembers } from './place-at-desk';

/** The answer to "how long is the wait?": the first later minute of that day at which the visit fits. */
export async function nextFreeStart(db: Knex, request: DeskRequest): Promise<string | null> {
  const { salon, quotes, date, moving } = request;
  const day = dayOf(date);
  const diary = await loadDiary(db, salon, { first: day, last: day, ignoredVisitId: moving?.id });
  const { open, members } = salonDay(diary, day);
  const named = namedMembers(request, diary.members);
  const steps = stepsFor(quotes, diary.members, {}).map((step, index) =>
    named ? { ...step, memberIds: named.slice(index, index + 1) } : step,
  );

  for (let start = Math.floor(minuteOfDay(date)) + 1; open && start < open.end; start++) {
    if (place(members, steps, start, [])) return isoOf(instantAt(day, start));
  }
  return null;
}
