import { expect, test } from 'vitest';
import { onFirstClick } from './first-click';

test('a slow double tap acts on one row, though the next has slid under the finger', () => {
  const acted = [];
  const tap = (row, timeStamp, more = {}) =>
    onFirstClick(() => acted.push(row))({
      detail: 1,
      isTrusted: true,
      clientX: 90,
      clientY: 300,
      timeStamp,
      ...more,
    });

  tap('first', 10_000);
  tap('slid up', 10_450, { clientY: 305 });
  tap('by keyboard', 10_500, { detail: 0 });
  tap('further down', 10_550, { clientY: 400 });
  tap('meant', 11_200, { clientY: 400 });
  expect(acted).toEqual(['first', 'by keyboard', 'further down', 'meant']);
});
