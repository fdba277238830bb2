import { expect, it } from 'vitest';
import { pageNumbers } from './page-numbers';

it.each([
  [1, 2, [1, 2]],
  [1, 9, [1, 2, 3, 9]],
  [5, 9, [1, 4, 5, 6, 9]],
  [9, 9, [1, 7, 8, 9]],
  [40, 9, [1, 7, 8, 9]],
])('on page %i of %i links to %j', (page, pageCount, expected) => {
  expect(pageNumbers(page, pageCount)).toEqual(expected);
});
