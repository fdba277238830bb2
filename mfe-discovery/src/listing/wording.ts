import type { Day, LinePart, Reading } from '@nikhaar/contract';
import { formatClock, formatDay, formatRelativeDay, formatRupees } from '@nikhaar/shared-ui';
import type { Filters } from './filters';

export function headingFor({ city }: Filters): string {
  return city ? `Beauty Salons in ${city}` : 'Find the Perfect Salon Near You';
}

function hoursWords({ from, to }: Pick<Filters, 'from' | 'to'>): string | undefined {
  const [start, end] = [from, to].map((clock) => clock && formatClock(clock));
  return start && end
    ? `between ${start} and ${end}`
    : (start && `from ${start}`) || (end && `before ${end}`);
}

/** `with a free time on Wed, 16 Dec from 5:00 PM`, or nothing when any time will do. */
export function freeTimeWords({ date, from, to }: Filters): string {
  const bounds = [date && `on ${formatDay(date)}`, hoursWords({ from, to })].filter(Boolean);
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

const quoted = (words: string): string => `"${words}"`;
const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** What a chip says for a part of the typed line. */
export function labelOf(part: LinePart, today: Day): string {
  const { kind, name, max_price, date } = part;
  if (max_price !== undefined) return `Up to ${formatRupees(max_price)}`;
  if (date) return formatRelativeDay(date, today);
  switch (kind) {
    case 'time':
      return capitalised(hoursWords(part) ?? part.text);
    case 'cheapest':
      return 'Cheapest first';
    case 'open_now':
      return 'Open now';
    case 'audience':
      return name === 'everyone' ? 'Unisex' : `For ${name}`;
    case 'stylist':
      return `By a ${name}`;
    case 'place_kind':
      return capitalised(`${name}s`);
    default:
      return name ?? quoted(part.text);
  }
}

/** What a list with nothing chosen says in place of "All" or "Any", where the line has narrowed the search. */
export function typedLabel(
  reading: Reading | undefined,
  kinds: LinePart['kind'][],
  today: Day,
): string | undefined {
  const parts = reading?.parts.filter(({ kind }) => kinds.includes(kind)) ?? [];
  return parts.length > 0 ? `${parts.map((part) => labelOf(part, today)).join(', ')} (typed)` : undefined;
}

/** Says which words of the line did not count, and why. */
export function readingNotes({ left_out, overruled }: Reading): string[] {
  const listed = (words: readonly string[]): string => [...new Set(words)].map(quoted).join(', ');
  return [
    left_out.length > 0 && `Nothing matched ${listed(left_out)}, so we left that out.`,
    overruled.length > 0 && `The filters you chose are used in place of ${listed(overruled)}.`,
  ].filter((note) => note !== false);
}
