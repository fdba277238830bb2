import { expect, test } from 'vitest';
import { readChoice } from './choice';

test.each([
  ['2028-02-29', '2028-02-29'],
  ['2027-02-29', undefined],
  ['2027-13-45', undefined],
  ['tomorrow', undefined],
])('the date %s in a link is read as %s', (date, read) => {
  expect(readChoice(new URLSearchParams({ date })).date).toBe(read);
});
