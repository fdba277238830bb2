import { daysFrom } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { axisFor, barsOf, shortRupees } from './bars';

const days = (first, last) => daysFrom(first, last).map((date) => ({ date, amount: 100 }));

test('a short range has a bar for each day', () => {
  expect(barsOf(days('2030-01-07', '2030-01-08')).map((bar) => bar.name)).toEqual([
    'Mon, 7 Jan',
    'Tue, 8 Jan',
  ]);
});

test('a long range has a bar for each month, which names the days that it covers', () => {
  expect(barsOf(days('2029-12-20', '2030-03-05')).map(({ name, amount }) => [name, amount])).toEqual([
    ['20 - 31 Dec 2029', 1200],
    ['1 - 31 Jan 2030', 3100],
    ['1 - 28 Feb 2030', 2800],
    ['1 - 5 Mar 2030', 500],
  ]);
});

test.each([
  [0, '₹0 ₹100 ₹200 ₹300 ₹400'],
  [19_200, '₹0 ₹5k ₹10k ₹15k ₹20k'],
  [20_001, '₹0 ₹6k ₹12k ₹18k ₹24k'],
  [340_000, '₹0 ₹1L ₹2L ₹3L ₹4L'],
])('the axis reaches %i in round steps', (highest, axis) => {
  expect(axisFor(highest).map(shortRupees).join(' ')).toBe(axis);
});
