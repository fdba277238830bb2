import { expect, test } from 'vitest';
import { readMinutes, readPrice } from './amounts';

test.each([
  ['Rs. 500/-', 500],
  ['500rs', 500],
  ['₹ 1,50,000', 150_000],
  ['15,000.00', 15_000],
  ['15\u00a0000', 15_000],
  ['? 300', 300],
  ['५००', 500],
  ['1.5k', 1500],
  ['5.00E+02', 500],
])('%s is the fixed price %i', (text, price) => {
  expect(readPrice(text)).toEqual({ price, price_from: false });
});

test.each([
  '2500-4000',
  '₹2,500 – ₹4,000',
  '2500 to 4000',
  '2500 onwards',
  'from ₹2,500',
  'Starts at Rs 2500',
  '2500+',
])('%s is from 2,500', (text) => expect(readPrice(text)).toEqual({ price: 2500, price_from: true }));

test.each(['on request', '499.50', '15.000', '1.5E+04', '$500', '-500', '500 60', '500/30', '1,5'])(
  '%s is not guessed to be a price',
  (text) => expect(readPrice(text)).toBeUndefined(),
);

test.each([
  ['45', 45],
  ['45.0', 45],
  ['6.0E+01', 60],
  ['45 Mins.', 45],
  ['1 hr', 60],
  ['2h 30m', 150],
  ['1 hour and 15 minutes', 75],
  ['2.5 hrs', 150],
  ['1½ hr', 90],
  ['half an hour', 30],
  ['1:30', 90],
  ['00:45:00', 45],
  ['30-45 min', 45],
])('%s is %i minutes', (text, minutes) => expect(readMinutes(text)).toBe(minutes));

test.each(['', 'varies', '1.5', '1.30 hrs', '2 days'])('%j is not guessed to be a duration', (text) =>
  expect(readMinutes(text)).toBeUndefined(),
);
