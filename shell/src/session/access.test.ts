import { expect, test } from 'vitest';
import { detourFor, sameSitePath } from './access';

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

test.each([
  ['customer', '/dashboard/team', '/profile'],
  ['customer', '/dashboard/join/abc', '/auth?role=salon_owner&redirect=%2Fdashboard%2Fjoin%2Fabc'],
  ['admin', '/dashboard/salons/new', '/auth?role=salon_owner&redirect=%2Fdashboard%2Fsalons%2Fnew'],
  ['salon_owner', '/profile/referrals', '/dashboard'],
  ['salon_owner', '/profile/referrals?invite=X', '/auth?redirect=%2Fprofile%2Freferrals%3Finvite%3DX'],
])('a %s at %s is led to %s', (role, address, detour) => {
  expect(detourFor({ role }, address)).toBe(detour);
});
