import { expect, test } from 'vitest';
import { judge, NEW_REMOTE } from './judge';

const of = (failed, visitors) => ({ failed, visitors });

test.each([
  ['two errors, however rare on the live version', of(2, 2), of(0, 10_000), 'fine'],
  ['three errors in a tenth of the visitors', of(3, 10), of(0, 90), 'worse'],
  ['three errors in a third of them', of(3, 30), of(0, 60), 'doubtful'],
  ['the same rate', of(30, 1000), of(270, 9000), 'fine'],
  ['twice the rate', of(60, 1000), of(270, 9000), 'worse'],
  ['a lower rate', of(10, 1000), of(900, 9000), 'fine'],
  ['the same rate, in thousands of errors', of(3000, 6000), of(3000, 6000), 'fine'],
  ['errors before the live version has a visitor', of(5, 5), of(0, 0), 'doubtful'],
  ['a new remote that fails for half', of(5, 10), NEW_REMOTE, 'worse'],
  ['a new remote that fails for one in a hundred', of(5, 500), NEW_REMOTE, 'fine'],
])('%s: %j against %j is %s', (_, canary, live, verdict) => {
  expect(judge(canary, live)).toBe(verdict);
});
