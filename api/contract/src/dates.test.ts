import { expect, test } from 'vitest';
import { formatClock, formatDate, formatDateTime, formatDay } from './dates';
import { daysFrom } from './time';

test('the date changes at midnight in India', () => {
  expect(formatDate('2026-12-31T18:29:00Z')).toBe('31 Dec 2026');
  expect(formatDateTime('2026-12-31T18:30:00Z')).toBe('Fri, 1 Jan, 12:00 AM');
});

test('every day of a year is written the same way', () => {
  expect(formatDay('2028-09-05', 'EEE, d MMM yyyy')).toBe('Tue, 5 Sep 2028');
  for (const day of daysFrom('2028-01-01', '2028-12-31')) {
    expect(formatDay(day, 'EEE, d MMM yyyy')).toMatch(/^[A-Z][a-z]{2}, [1-9]\d? [A-Z][a-z]{2} 2028$/);
  }
});

test.each([
  ['00:00', '12:00 AM'],
  ['09:05', '9:05 AM'],
  ['12:00', '12:00 PM'],
  ['23:59', '11:59 PM'],
])('%s is written as %s, with a plain space', (clock, written) => {
  expect(formatClock(clock)).toBe(written);
});
