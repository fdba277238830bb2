import { weekOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { summariseWeek } from './summarise-week';

test('days with the same shift share an entry, and days off have none', () => {
  const week = weekOf((weekday) => ({
    isOpen: weekday !== 'tuesday',
    open: '10:00',
    close: '20:00',
    breaks: weekday === 'sunday' ? [{ start: '13:00', end: '13:30' }] : [],
  }));
  expect(summariseWeek(week)).toEqual([
    'Mon, Wed-Sat: 10:00 AM - 8:00 PM',
    'Sun: 10:00 AM - 8:00 PM\nBreak: 1:00 PM - 1:30 PM',
  ]);
});
