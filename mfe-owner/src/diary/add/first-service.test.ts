import { expect, test } from 'vitest';
import { firstService } from './first-service';

const menu = [
  { id: 1, name: 'Manicure', duration: 10 },
  { id: 2, name: 'Colour', duration: 60, cleanup_minutes: 15 },
  { id: 3, name: 'Haircut', duration: 45 },
  { id: 4, name: 'Fringe', duration: 20 },
];

test.each([
  [undefined, 'Colour'],
  [75, 'Colour'],
  [60, 'Haircut'],
  [30, 'Fringe'],
  [15, 'Fringe'],
])("a stylist's gap of %s minutes starts with %s", (minutes, name) => {
  expect(firstService(menu, { service_ids: [2, 3, 4] }, minutes).name).toBe(name);
});

test('with nobody chosen, or a member who does nothing yet, the whole menu counts', () => {
  expect(firstService(menu, undefined).name).toBe('Manicure');
  expect(firstService(menu, { service_ids: [] }).name).toBe('Manicure');
});
