import { expect, test } from 'vitest';
import { leaveQuestion } from './leave-question';

const days = (first, last) => ({ first_day: `2030-01-${first}`, last_day: `2030-01-${last}` });

test.each([
  ['13', '14', 'Add leave in the past?'],
  ['14', '15', 'Add leave that has already begun?'],
  ['15', '19', undefined],
  ['19', '20', 'Add leave on the same days?'],
  ['22', '25', 'Add leave on the same days?'],
  ['23', '25', undefined],
])('on the 15th, with leave from the 20th to the 22nd, leave from %s to %s asks %s', (first, last, title) => {
  expect(leaveQuestion(days(first, last), [days(20, 22)], '2030-01-15')?.title).toBe(title);
});
