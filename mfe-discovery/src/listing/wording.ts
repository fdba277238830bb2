import { formatClock, formatDay, formatRupees } from '@nikhaar/shared-ui';
import type { Filters } from './filters';

export function headingFor({ city }: Filters): string {
  return city ? `Beauty Salons in ${city}` : 'Find the Perfect Salon Near You';
}

/** `with a free time on Wed, 16 Dec from 5:00 PM`, or nothing when any time will do. */
export function freeTimeWords({ date, from, to }: Filters): string {
  const [start, end] = [from, to].map((clock) => clock && formatClock(clock));
  const hours =
    start && end ? `between ${start} and ${end}` : (start && `from ${start}`) || (end && `before ${end}`);
  const bounds = [date && `on ${formatDay(date)}`, hours].filter(Boolean);
  return bounds.length > 0 ? `with a free time ${bounds.join(' ')}` : '';
}

export function noResultsText(filters: Filters): string {
  const { search, city, category, service, audience, max_price } = filters;
  const wishes = [
    search?.trim() && `for "${search.trim()}"`,
    city && `in ${city}`,
    category && `in the ${category} category`,
    service && `offering ${service}`,
    audience && `for ${audience}`,
    max_price !== undefined && `at up to ${formatRupees(max_price)}`,
    freeTimeWords(filters),
  ].filter(Boolean);

  return wishes.length > 0
    ? `No results ${wishes.join(' ')}. Try changing or clearing a filter.`
    : 'No salons available at the moment. Please check back later.';
}
