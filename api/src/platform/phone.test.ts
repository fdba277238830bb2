import { expect, test } from 'vitest';
import { displayPhone, readPhone } from './phone';

test.each([
  ['98765 43210', '+919876543210'],
  ['098765-43210', '+919876543210'],
  ['+91 (0) 98765 43210', '+919876543210'],
  ['919876543210', '+919876543210'],
  ['0091 98765 43210', '+919876543210'],
  ['९८७६५ ४३२१०', '+919876543210'],
  ['৯৮৭৬৫৪৩২১০', '+919876543210'],
  ['022 2345 6789', '+912223456789'],
  ['9123456789', '+919123456789'],
  ['919123456789', '+919123456789'],
  ['+44 20 7946 0958', '+442079460958'],
])('%s is stored as %s', (typed, stored) => {
  expect(readPhone(typed)).toBe(stored);
});

test.each([
  '12345',
  '12345678',
  '98765 4321',
  '98765 432101',
  '0000000000',
  '9.19877E+11',
  'call me',
  '98765 43210, 98765 43211',
  '98765 43210, 11',
  '98765 43210 / 11',
])('%s is refused, since digits are never guessed or dropped', (typed) => {
  expect(readPhone(typed)).toBeUndefined();
});

test('numbers are shown as people write them', () => {
  expect(['+919876543210', '+912223456789', '+442079460958'].map(displayPhone)).toEqual([
    '98765 43210',
    '022 2345 6789',
    '+44 20 7946 0958',
  ]);
});

test.each(['080 2345 6789', '080 6789 1234', '080 6123 4567', '80500 12345', '80123 45678'])(
  '%s is shown as it was typed',
  (typed) => {
    expect(displayPhone(readPhone(typed))).toBe(typed);
  },
);
