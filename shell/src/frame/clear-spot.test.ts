import { expect, test } from 'vitest';
import { clearSpot } from './clear-spot';

const HEADING = { top: 90, bottom: 130 };
const BAR = { top: 700, bottom: 844 };

test.each([
  ['at the bottom of a plain page', [HEADING], 832],
  ['above a bar', [HEADING, BAR], 688],
  ['above a heading that stands just over the bar', [BAR, { top: 640, bottom: 670 }], 628],
  ['on the screen, whatever lies below it', [{ top: 2000, bottom: 2040 }], 832],
  ['nowhere on a full screen', [{ top: 60, bottom: 800 }], undefined],
])('a toast goes %s', (_, bands, edge) => {
  expect(clearSpot(80, 844, bands)).toBe(edge);
});
