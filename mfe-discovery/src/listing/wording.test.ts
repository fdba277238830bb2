import type { LinePart } from '@nikhaar/contract';
import { english } from '@nikhaar/shared-ui';
import { expect, it } from 'vitest';
import { type Filters, NO_FILTERS } from './filters';
import { labelOf, noResultsText } from './wording';

it.each<[Partial<Filters>, string]>([
  [{ search: ' ' }, 'No salons available at the moment. Please check back later.'],
  [{ search: 'मेहंदी ' }, 'No results for "मेहंदी".'],
  [{ city: 'Pune', category: 'Nail' }, 'No results in Pune in the Nail category.'],
  [{ service: 'Facial', max_price: 0 }, 'No results offering Facial at up to ₹0.'],
  [{ date: '2026-12-16', from: '17:00' }, 'No results with a free time on Wed, 16 Dec from 5:00 PM.'],
])('says what found nothing: %j', (filters, expected) => {
  expect(noResultsText(english, { ...NO_FILTERS, ...filters })).toContain(expected);
});

it.each<[Omit<LinePart, 'text' | 'without'>, string]>([
  [{ kind: 'max_price', max_price: 1500 }, 'Up to ₹1,500'],
  [{ kind: 'date', date: '2026-12-17' }, 'Tomorrow'],
  [{ kind: 'time', from: '17:00', to: '18:00' }, 'Between 5:00 PM and 6:00 PM'],
  [{ kind: 'audience', name: 'everyone' }, 'Unisex'],
  [{ kind: 'place_kind', name: 'barber' }, 'Barbers'],
  [{ kind: 'word' }, '"party"'],
])('names a part of the line: %j', (part, expected) => {
  expect(labelOf(english, { text: 'party', without: '', ...part }, '2026-12-16')).toBe(expected);
});
