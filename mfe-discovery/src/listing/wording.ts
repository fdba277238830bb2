import type { Day, LinePart, Reading } from '@nikhaar/contract';
import { formatRupees, msg, type Translator } from '@nikhaar/shared-ui';
import type { Filters } from './filters';

export function headingFor(t: Translator, { city }: Filters): string {
  return city ? t('Beauty Salons in {city}', { city: t(city) }) : t('Find the Perfect Salon Near You');
}

function hoursWords(t: Translator, { from, to }: Pick<Filters, 'from' | 'to'>): string | undefined {
  const [start, end] = [from, to].map((clock) => clock && t.clock(clock));
  return start && end
    ? t('between {start} and {end}', { start, end })
    : (start && t('from {start}', { start })) || (end && t('before {end}', { end }));
}

/** `with a free time on Wed, 16 Dec from 5:00 PM`, or nothing when any time will do. */
export function freeTimeWords(t: Translator, { date, from, to }: Filters): string {
  const bounds = [date && t('on {day}', { day: t.day(date) }), hoursWords(t, { from, to })].filter(Boolean);
  return bounds.length > 0 ? t('with a free time {when}', { when: bounds.join(' ') }) : '';
}

export function noResultsText(t: Translator, filters: Filters): string {
  const { search, city, category, service, audience, max_price } = filters;
  const wishes = [
    search?.trim() && t('for "{words}"', { words: search.trim() }),
    city && t('in {city}', { city: t(city) }),
    category && t('in the {category} category', { category: t(category) }),
    service && t('offering {service}', { service: t(service) }),
    audience && t('for {audience, select, women {women} men {men} other {children}}', { audience }),
    max_price !== undefined && t('at up to {amount}', { amount: formatRupees(max_price) }),
    freeTimeWords(t, filters),
  ].filter(Boolean);

  return wishes.length > 0
    ? t('No results {wishes}. Try changing or clearing a filter.', { wishes: wishes.join(' ') })
    : t('No salons available at the moment. Please check back later.');
}

const PLACE_KINDS: Partial<Record<string, string>> = { barber: msg('Barbers'), spa: msg('Spas') };

const quoted = (words: string): string => `"${words}"`;
const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** What a chip says for a part of the typed line. */
export function labelOf(t: Translator, part: LinePart, today: Day): string {
  const { kind, name, max_price, date } = part;
  if (max_price !== undefined) return t('Up to {amount}', { amount: formatRupees(max_price) });
  if (date) return t.relativeDay(date, today);
  switch (kind) {
    case 'time':
      return capitalised(hoursWords(t, part) ?? part.text);
    case 'cheapest':
      return t('Cheapest first');
    case 'open_now':
      return t('Open now');
    case 'audience':
      return name === 'everyone'
        ? t('Unisex')
        : t('For {audience, select, women {women} men {men} other {children}}', { audience: name ?? '' });
    case 'stylist':
      return t(name === 'woman' ? 'By a woman' : 'By a man');
    case 'place_kind':
      return t(PLACE_KINDS[name ?? ''] ?? capitalised(`${name}s`));
    default:
      return name ? t(name) : quoted(part.text);
  }
}

/** What a list with nothing chosen says in place of "All" or "Any", where the line has narrowed the search. */
export function typedLabel(
  t: Translator,
  reading: Reading | undefined,
  kinds: LinePart['kind'][],
  today: Day,
): string | undefined {
  const parts = reading?.parts.filter(({ kind }) => kinds.includes(kind)) ?? [];
  return parts.length > 0
    ? t('{parts} (typed)', { parts: parts.map((part) => labelOf(t, part, today)).join(', ') })
    : undefined;
}

/** Says which words of the line did not count, and why. */
export function readingNotes(t: Translator, { left_out, overruled }: Reading): string[] {
  const listed = (words: readonly string[]): string => [...new Set(words)].map(quoted).join(', ');
  return [
    left_out.length > 0 && t('Nothing matched {words}, so we left that out.', { words: listed(left_out) }),
    overruled.length > 0 &&
      t('The filters you chose are used in place of {words}.', { words: listed(overruled) }),
  ].filter((note) => note !== false);
}
