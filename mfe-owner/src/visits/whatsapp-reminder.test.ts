import { expect, test } from 'vitest';
import { whatsAppReminder } from './whatsapp-reminder';

const visit = {
  status: 'confirmed',
  date: '2030-01-09T04:30:00.000Z',
  client_name: 'तारा',
  client_phone: '+919876543210',
  items: [{ name: 'Cut & Colour #2' }],
  salon: { name: 'Tint + Tips', phone_display: '022 2345 6789' },
};
const start = Date.parse(visit.date);

test('the reminder goes to the client, with the time in IST and every sign intact', () => {
  const { pathname, searchParams } = new URL(whatsAppReminder(visit, start - 1));
  expect(pathname).toBe('/919876543210');
  expect(searchParams.get('text')).toMatch(
    /तारा.*Tint \+ Tips on Wed, 9 Jan at 10:00\sAM: Cut & Colour #2\./,
  );
});

test('there is none without a phone, for a request, or once the visit has started', () => {
  expect(whatsAppReminder({ ...visit, client_phone: null }, 0)).toBeUndefined();
  expect(whatsAppReminder({ ...visit, status: 'pending' }, 0)).toBeUndefined();
  expect(whatsAppReminder(visit, start)).toBeUndefined();
});
