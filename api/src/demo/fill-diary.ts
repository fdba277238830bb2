import { addDays, type Day, dayOf, type VisitStatus, weekdayOf } from '@nikhaar/contract';
import type { DemoSalon } from './add-salon';
import { addVisit, type DemoVisit } from './add-visit';
import type { Draft } from './draft';
import type { Person } from './people';

export const HISTORY_DAYS = 60;
const COMING_DAYS = 14;
const VISITS_TODAY = 16;
const ATTEMPTS = 60;

interface Wanted {
  people: readonly Person[];
  /** Days from today, both included. */
  days: [number, number];
  status?: VisitStatus;
}

/** Tries people and days until a visit fits. Nobody gets more than three that are still to come. */
export function fitVisit(
  draft: Draft,
  place: DemoSalon,
  { people, days, status }: Wanted,
): DemoVisit | undefined {
  const { random, now } = draft;
  const today = dayOf(now);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const person = random.favour(people);
    const day = addDays(today, random.between(...days));
    if (day >= today && [...person.visitDays].filter((each) => each >= today).length >= 3) continue;
    const visit = addVisit(draft, place, { person, day, status });
    if (visit) return visit;
  }
  return undefined;
}

function busyDayCount({ random }: Draft, day: Day, offset: number): number {
  if (offset === 0) return VISITS_TODAY;
  // The days ahead are still filling up, and trade has been growing.
  if (offset > 0) return Math.round(random.between(7, 8) * (1.05 - offset / COMING_DAYS));
  const usual = random.between(7, 11) + (['saturday', 'sunday'].includes(weekdayOf(day)) ? 4 : 0);
  return Math.round(usual * (1.15 + offset / 200));
}

/** Two months of trade, a full day today, and requests that await an answer. */
export function fillBusyDiary(draft: Draft, place: DemoSalon, people: readonly Person[]): void {
  const online = people.filter((person) => person.account);
  for (const last of [1, 2, 4])
    fitVisit(draft, place, { people: online, days: [1, last], status: 'pending' });

  for (let offset = -HISTORY_DAYS; offset <= COMING_DAYS; offset++) {
    const count = busyDayCount(draft, addDays(dayOf(draft.now), offset), offset);
    for (let made = 0; made < count; made++) fitVisit(draft, place, { people, days: [offset, offset] });
  }
}

/** Enough visits in the coming days that a salon's free times have gaps. */
export function fillQuietDiary(draft: Draft, place: DemoSalon, people: readonly Person[]): void {
  for (const last of [0, 0, 1, 1, 1, 2, 3, 4, 6]) fitVisit(draft, place, { people, days: [0, last] });
}
