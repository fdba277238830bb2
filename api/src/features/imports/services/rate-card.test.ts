import { expect, test } from 'vitest';
import { readLines } from '../files/delimited';
import { readRateCard } from './rate-card';

const read = (text) => {
  const all = readRateCard(readLines(text), new Set());
  return { entries: all.filter(({ skip }) => !skip), skipped: all.filter(({ skip }) => skip) };
};

test.each([
  ['1. Haircut 500', 'Haircut', '500', ''],
  ['• *Haircut* : Rs.500/- only', 'Haircut', 'Rs.500/-', ''],
  ['💅🏽 Gel nails 1200 per hand', 'Gel nails', '1200', ''],
  ['Haircut-500-45min', 'Haircut', '500', '45min'],
  ['Haircut - 500 - 45 min', 'Haircut', '500', '45 min'],
  ['Haircut (Men) – ₹300 (30-45 mins)', 'Haircut (Men)', '₹300', '30-45 mins'],
  ['60 min Swedish Massage 1,500', 'Swedish Massage', '1,500', '60 min'],
  ['24K Gold Facial 1200 1 hr 15 min', '24K Gold Facial', '1200', '1 hr 15 min'],
  ['O3+ Facial ₹2500 onwards', 'O3+ Facial', '₹2500 onwards', ''],
  ['Package 2 - 4000', 'Package 2', '4000', ''],
  ['Laser (3 sittings) 9000', 'Laser (3 sittings)', '9000', ''],
  ['Global Colour from 2500 - 4000, 2h', 'Global Colour', 'from 2500 - 4000', '2h'],
  ['मेहंदी ५०० रुपये ३० मिनट', 'मेहंदी', '500 रुपये', '30 मिनट'],
  ['Hair Spa ..... on request', 'Hair Spa', '', ''],
  ['Haircut 500 60', 'Haircut', '500 60', ''],
  ['Haircut ₹1200 now ₹999', 'Haircut', '₹1200 and ₹999', ''],
])('splits %s', (line, name, price, duration) => {
  expect(read(line).entries).toMatchObject([{ values: { name, price, duration } }]);
});

test('headings give the category and who a service is for', () => {
  const { entries, skipped } = read(
    [
      'Gulmohar Studio rate card',
      'Call 98765 43210',
      '*LADIES*',
      'SKIN',
      'Gold Facial 900',
      'Mole Check 1500',
      "Men's haircuts:",
      'Fade 300',
      '--- WAXING ---',
      'Full arms 350',
    ].join('\n'),
  );
  expect(entries.map(({ values }) => [values.name, values.category, values.audience])).toEqual([
    ['Gold Facial', 'Facial', 'women'],
    ['Mole Check', 'Skin', 'women'],
    ['Fade', 'Haircut', 'men'],
    ['Full arms', 'Waxing', 'women'],
  ]);
  expect(skipped.map(({ line }) => line).sort()).toEqual([1, 2, 3, 4, 7, 9]);
});
