import { expect, test } from 'vitest';
import { stepOfCode } from './totp';

/** The key of RFC 6238's appendix B, the text 12345678901234567890, in base 32. */
const KEY = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

// The appendix gives eight digits for SHA-1. A code of six is the last six of them.
test.each([
  [59, '94287082', 0x1],
  [1_111_111_109, '07081804', 0x23523ec],
  [1_111_111_111, '14050471', 0x23523ed],
  [1_234_567_890, '89005924', 0x273ef07],
  [2_000_000_000, '69279037', 0x3f940aa],
  [20_000_000_000, '65353130', 0x27bc86aa],
])("RFC 6238's code at %i seconds, %s, is of its step", (seconds, digits, step) => {
  expect(stepOfCode(KEY, digits.slice(2), seconds * 1000)).toBe(step);
});

test('a code holds for one step before and after its own, and no longer', () => {
  const steps = [-2, -1, 0, 1, 2].map((shift) =>
    stepOfCode(KEY, '005924', (1_234_567_890 + shift * 30) * 1000),
  );
  expect(steps).toEqual([null, 0x273ef07, 0x273ef07, 0x273ef07, null]);
});
