import { expect, test } from 'vitest';
import { usualPeriods } from './periods';

test.each([
  ['2028-03-31', 'Last month', '2028-02-01', '2028-02-29'],
  ['2030-01-07', 'Last month', '2029-12-01', '2029-12-31'],
  ['2030-01-07', 'Last 7 days', '2030-01-01', '2030-01-07'],
  ['2030-03-31', 'This financial year', '2029-04-01', '2030-03-31'],
  ['2030-04-01', 'This financial year', '2030-04-01', '2030-04-01'],
])('on %s, %s runs from %s to %s', (today, label, from, to) => {
  expect(usualPeriods(today)).toContainEqual({ label, from, to });
});
