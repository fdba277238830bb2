import { expect, test } from 'vitest';
import { compare, judge } from './judge';

const of = (failed, size) => ({ failed, size });

test.each([
  ['two errors, however rare on the live version', of(2, 2), of(0, 10_000), 'fine'],
  ['three errors in a tenth of the visitors', of(3, 10), of(0, 90), 'worse'],
  ['three errors in a third of them', of(3, 30), of(0, 60), 'doubtful'],
  ['three errors in a crowd', of(3, 20_000), of(0, 180_000), 'fine'],
  ['the same rate', of(30, 1000), of(270, 9000), 'fine'],
  ['twice the rate', of(60, 1000), of(270, 9000), 'worse'],
  ['a lower rate', of(10, 1000), of(900, 9000), 'fine'],
  ['a higher rate, in thousands of errors', of(3300, 6000), of(3000, 6000), 'worse'],
  ['errors before the live version has a visitor', of(5, 5), of(0, 0), 'doubtful'],
  ['a new remote that fails for one in thirty', of(70, 2000), undefined, 'worse'],
  ['a new remote that fails for one in a hundred', of(6, 500), undefined, 'fine'],
])('%s: %j against %j is %s', (_, canary, live, finding) => {
  expect(compare(canary, live)).toBe(finding);
});

function tally(visitors, networks, failed) {
  const failures = Array.from({ length: failed }, (_, index) => ({
    side: 'browser',
    network: `network ${index}`,
  }));
  return { visitors, networks, failures };
}

test("one address's visits do not hide the errors of others", () => {
  expect(judge(tally(210, 11, 10), tally(90, 90, 0))).toBe('worse');
});

test('a few large networks that report on both versions condemn neither', () => {
  expect(judge(tally(100, 5, 5), tally(900, 5, 5))).toBe('fine');
});
