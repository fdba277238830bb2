import { expect, test } from 'vitest';
import { distinctName, serviceName } from './describe-service';
import { searchMenu } from './search-menu';

const MENU = [
  ['Haircut', 'women', 'Haircut', 800],
  ['Haircut', 'men', 'Haircut', 300],
  ['Fringe Trim', 'everyone', 'Haircut', 150],
  ['Hair Cut', 'children', 'Haircut', 200],
  ['Kératin Treatment', 'everyone', 'Hair Styling', 4000],
  ['Kératin Treatment', 'everyone', 'Hair Styling', 6000],
  ['मेहंदी', 'everyone', 'Mehndi', 500],
].map(([name, audience, category, price], id) => ({ id, name, audience, category, price, duration: 30 }));

test('services that share a name are told apart', () => {
  expect(MENU.slice(0, 6).map((service) => distinctName(service, MENU))).toEqual([
    'Haircut (women)',
    'Haircut (men)',
    'Fringe Trim',
    'Hair Cut (children)',
    'Kératin Treatment · 30 min · ₹4,000',
    'Kératin Treatment · 30 min · ₹6,000',
  ]);
});

test.each([
  ['Women’s Haircut', 'women', 'Women’s Haircut'],
  ['Facial for Men', 'men', 'Facial for Men'],
  ["Kid's Cut", 'children', "Kid's Cut"],
  ['Mendhi Treatment', 'men', 'Mendhi Treatment (men)'],
  ["Men's Haircut", 'children', "Men's Haircut (children)"],
])('%s for %s is called %s', (name, audience, called) => {
  expect(serviceName({ name, audience })).toBe(called);
});

test.each([
  ['', [0, 1, 2, 3, 4, 5, 6]],
  ['haircut', [0, 1, 3, 2]],
  ['men', [1]],
  ["Men's hair cut", [1]],
  ['ladies cut', [0]],
  ['kids', [3]],
  ['KERATIN', [4, 5]],
  ['मेहं', [6]],
  ['mehndi', [6]],
  ['facial', []],
  ['??', []],
])('searching the menu for %j finds %j', (search, ids) => {
  expect(searchMenu(MENU, search).map(({ id }) => id)).toEqual(ids);
});
