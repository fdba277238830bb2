import { expect, test } from 'vitest';
import { chairsAt } from './chairs';

const run = (key, start, end, status = 'confirmed') => ({ key, start, end, visit: { status } });
const working = [
  { start: 600, end: 780 },
  { start: 810, end: 1200 },
];
const chairAt = (minute, column = {}) =>
  chairsAt([{ working, absences: [], runs: [], processing: [], ...column }], minute)[0];

test('a chair holds the open visit that covers the minute, and names the one after it', () => {
  const runs = [
    run('paid', 600, 700, 'completed'),
    run('gone', 600, 700, 'no_show'),
    run('a', 660, 720),
    run('b', 720, 780, 'pending'),
  ];
  expect(chairAt(659, { runs })).toMatchObject({ current: undefined, away: undefined, next: { key: 'a' } });
  expect(chairAt(660, { runs })).toMatchObject({ current: { key: 'a' }, next: { key: 'b' } });
  expect(chairAt(720, { runs })).toMatchObject({ current: { key: 'b' }, next: undefined });
});

test('of two clients at once, the one who finishes first is in the chair', () => {
  const runs = [run('colour', 600, 760), run('trim', 630, 650)];
  expect(chairAt(640, { runs })).toMatchObject({ current: { key: 'trim' }, next: { key: 'colour' } });
});

test('an empty chair says why it is not free', () => {
  const absent = (kind, note) => ({ absences: [{ start: 900, end: 960, timeOff: { kind, note } }] });
  expect([599, 780, 810, 1200].map((minute) => chairAt(minute).away)).toEqual([
    'Starts at 10:00 AM',
    'On a break until 1:30 PM',
    undefined,
    'Finished for the day',
  ]);
  expect(chairAt(900, absent('block', 'Bank')).away).toBe('Bank until 4:00 PM');
  expect(chairAt(900, absent('leave', 'Fever')).away).toBe('On leave');
});

test('a member who is off is shown only while somebody is booked with them', () => {
  expect(chairAt(700, { working: [] })).toBeUndefined();
  expect(chairAt(700, { working: [], runs: [run('a', 720, 780)] }).away).toBe('Not working today');
});

test("a member is free until their client's colour has developed", () => {
  const runs = [{ ...run('colour', 600, 690), visit: { id: 7, status: 'confirmed' } }];
  const column = { runs, processing: [{ visitId: 7, start: 630, end: 660 }] };
  expect([629, 630, 660].map((minute) => chairAt(minute, column).freeUntil)).toEqual([
    undefined,
    660,
    undefined,
  ]);
});

test('a client who has arrived takes the chair only once they are started', () => {
  const chairWith = (stages) =>
    chairAt(670, { runs: [{ ...run('a', 660, 720), visit: { status: 'confirmed', ...stages } }] });
  expect(chairWith({ arrived_at: 'earlier' })).toMatchObject({ current: undefined, next: { key: 'a' } });
  expect(chairWith({ arrived_at: 'earlier', started_at: 'now' }).current.key).toBe('a');
});
