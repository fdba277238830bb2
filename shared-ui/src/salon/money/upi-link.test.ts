import { expect, test } from 'vitest';
import { upiLink } from './upi-link';

test("a payee's name cannot add a field to the link, whose note is the reference", () => {
  expect(upiLink({ upiId: 'gulmohar@bank', payee: 'Cut &am=1', amount: 200, reference: 'VISIT7' })).toBe(
    'upi://pay?pa=gulmohar@bank&pn=Cut%20%26am%3D1&am=200.00&cu=INR&tr=VISIT7&tn=VISIT7',
  );
});
