import { addDays, type Day, dayOf, WEEKDAYS, weekdayOf } from '@nikhaar/contract';
import { formatDay } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { isDay } from '../visits/desk/when-fields';

export interface Period {
  /** The chosen day, which in a week can be any of the seven. */
  date: Day;
  first: Day;
  days: 1 | 7;
  title: string;
  shortTitle: string;
}

/** The day or the week in the address. With no date there, a diary left open overnight turns to the new day. */
export function usePeriod(now: number): Period {
  const filters = useFilters();
  const given = filters.get('date');
  const date = isDay(given) ? given : dayOf(now);
  if (filters.get('span') !== 'week') {
    return {
      date,
      first: date,
      days: 1,
      title: formatDay(date, 'EEE, d MMM yyyy'),
      shortTitle: formatDay(date, 'EEE, d MMM'),
    };
  }

  const first = addDays(date, -WEEKDAYS.indexOf(weekdayOf(date)));
  const last = addDays(first, 6);
  const title = `${formatDay(first, 'd MMM')} - ${formatDay(last, 'd MMM yyyy')}`;
  return {
    date,
    first,
    days: 7,
    title,
    shortTitle: `${formatDay(first, 'd')} - ${formatDay(last, 'd MMM')}`,
  };
}
