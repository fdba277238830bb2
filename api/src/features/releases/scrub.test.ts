import { expect, test } from 'vitest';
import { scrub } from './scrub';

test.each([
  [
    'Failed at https://salons.example/auth/reset?token=abc#more',
    'Failed at https://salons.example/auth/reset?…',
  ],
  ['No route for "/auth/verify#token=abc"', 'No route for "/auth/verify?…"'],
  ['GET /dashboard/join/Zk3_x9 failed', 'GET /dashboard/join/… failed'],
  ['GET /api/calendar/Zk3x9.ics', 'GET /api/calendar/…'],
  ['https://user:password@host.example/page', 'https://host.example/page'],
  ['Bad value for asha.rao@example.com, 9876543210', 'Bad value for …, …'],
  ['Bad token q8Lk2_0aZ-77bbQm4TxY1c9d', 'Bad token …'],
  [
    'at a (https://cdn.example/remotes/mfe-a/0123456789ab/x.js?attempt=1:3:44)',
    'at a (https://cdn.example/remotes/mfe-a/0123456789ab/x.js:3:44)',
  ],
  ['nul\0 and half \ud83d', 'nul  and half …'],
])('%j is kept as %j', (text, kept) => {
  expect(scrub(text)).toBe(kept);
});

test.each([
  "TypeError: Cannot read properties of undefined (reading 'name')",
  '/dashboard/join/:token',
  '/salons-in/:city/:service?',
  '/',
  'at Page (mfe-marketing/123456789012/server/how-it-works.cjs:10:2)',
  'at u (https://salons.example/remotes/mfe-marketing/123456789012/how-it-works.8c1f0e5a77b2d9e4.js:1:902)',
  'at u (https://salons.example/remotes/mfe-marketing/0123456789ab/150.1234567890123456.js:1:902)',
])('%j is kept whole', (text) => {
  expect(scrub(text)).toBe(text);
});
