import {
  addDays,
  type CallInput,
  type CallOutput,
  clockOf,
  type Day,
  daysFrom,
  getAvailability,
  getAvailableDays,
  gridStarts,
  hoursOn,
  listExceptions,
  minuteOfDay,
  minutesOf,
  rangeOf,
  type Salon,
} from '@nikhaar/contract';
import { clockAt } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

export type Question = NonNullable<CallInput<typeof getAvailableDays>['query']>;

type Quote = CallOutput<typeof getAvailability>['times'][number];

export interface DayOffer {
  date: Day;
  state: 'free' | 'full' | 'closed';
}

export interface TimeOffer {
  /** `HH:MM` in IST. */
  time: string;
  isFree: boolean;
  /** Of a free time: what the visit comes to with the members who would do it. */
  quote?: Quote;
}

export interface FreeTimes {
  days: DayOffer[];
  /** The chosen day, or else the first with a free time. */
  date: Day | undefined;
  /** Undefined until they have loaded. Taken times keep their place; those that have passed are left out. */
  times: TimeOffer[] | undefined;
  isWindowFull: boolean;
  error: Error | null;
  retry: () => void;
}

/** The days and times on offer for a visit of `duration` minutes. With no question, only the salon's open days. */
export function useFreeTimes(
  salon: Salon,
  question: Question | null,
  duration: number,
  chosen: Day | undefined,
): FreeTimes {
  const params = { id: salon.id };
  const { data: exceptions = [] } = useQuery(apiQuery(listExceptions, { params }));
  const counts = useQuery({
    ...apiQuery(getAvailableDays, { params, query: question ?? {} }),
    ...LIVE,
    placeholderData: keepPreviousData,
    enabled: question !== null,
  });

  const counted = question ? counts.data : undefined;
  const today = counted?.[0]?.date ?? salon.today.date;
  const days = daysFrom(today, addDays(today, salon.booking_window_days)).map((date, index): DayOffer => {
    if (!hoursOn(date, salon.business_hours, exceptions).isOpen) return { date, state: 'closed' };
    return { date, state: counted?.[index]?.free === 0 ? 'full' : 'free' };
  });
  const firstFree = counted?.find(({ free }) => free > 0)?.date;
  const date = days.some((day) => day.date === chosen) ? chosen : firstFree;

  const free = useQuery({
    ...apiQuery(getAvailability, { params, query: { ...question, date: date ?? '' } }),
    ...LIVE,
    enabled: question !== null && date !== undefined,
  });

  function timesOn(day: Day, quotes: Quote[]): TimeOffer[] {
    const offered = quotes.map((quote) => clockAt(quote.date));
    const open = rangeOf(hoursOn(day, salon.business_hours, exceptions));
    const passed = day === today ? minuteOfDay(free.dataUpdatedAt) : -1;
    const grid = (open ? gridStarts(open, duration) : [])
      .map(clockOf)
      .filter((time) => minutesOf(time) > passed);
    return [...new Set([...grid, ...offered])]
      .sort()
      .map((time) => ({ time, isFree: offered.includes(time), quote: quotes[offered.indexOf(time)] }));
  }

  return {
    days,
    date,
    times: question && date && free.data ? timesOn(date, free.data.times) : undefined,
    isWindowFull: counted !== undefined && !counts.isPlaceholderData && firstFree === undefined,
    error: free.data ? null : (free.error ?? counts.error),
    retry: () => Promise.all([counts.refetch(), date && free.refetch()]),
  };
}
