import { expect, it } from 'vitest';
import { type Filters, NO_FILTERS } from './filters';
import { noResultsText } from './wording';

it.each<[Partial<Filters>, string]>([
  [{ search: ' ' }, 'No salons available at the moment. Please check back later.'],
  [{ search: 'मेहंदी ' }, 'No results for "मेहंदी".'],
  [{ city: 'Pune', category: 'Nail' }, 'No results in Pune in the Nail category.'],
  [{ service: 'Facial', max_price: 0 }, 'No results offering Facial at up to ₹0.'],
  [{ date: '2026-12-16', from: '17:00' }, 'No results with a free time on Wed, 16 Dec from 5:00 PM.'],
])('says what found nothing: %j', (filters, expected) => {
  expect(noResultsText({ ...NO_FILTERS, ...filters })).toContain(expected);
});
