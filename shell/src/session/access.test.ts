import { expect, test } from 'vitest';
import { sameSitePath } from './access';

test('sign-in returns to a path of this site, with its query', () => {
  expect(sameSitePath('/book/3?service=1,2&time=10%3A30')).toBe('/book/3?service=1,2&time=10%3A30');
});

test.each([
  null,
  '',
  'profile',
  'https://elsewhere.example/',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  '//',
  'javascript:alert(1)',
])('sign-in does not follow %j', (redirect) => {
  expect(sameSitePath(redirect)).toBeUndefined();
});
