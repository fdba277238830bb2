import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

async function readEvent(caller, visitId) {
  const { headers, body } = await caller.get(`/api/appointments/${visitId}/calendar.ics`);
  expect(headers.get('Content-Type')).toBe('text/calendar; charset=utf-8');
  const calendar = new ICAL.Component(ICAL.parse(body));
  const [component, ...others] = calendar.getAllSubcomponents('vevent');
  expect(others).toEqual([]);

  const { uid, sequence, startDate, endDate, description, organizer } = new ICAL.Event(component);
  const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
  const [method, status] = [
    calendar.getFirstPropertyValue('method'),
    component.getFirstPropertyValue('status'),
  ];
  return { uid, sequence, start, end, description, organizer, method, status };
}

test("the customer's calendar event leaves out the clean-up time", async () => {
  const salon = await openSalon(api);
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { cleanup_minutes: 15 }));
  const customer = await api.signIn('customer');
  const visit = await ok(salon.book(customer, '10:00'));

  expect(await readEvent(customer, visit.id)).toMatchObject({
    start: at(WEDNESDAY, '10:00'),
    end: at(WEDNESDAY, '11:00'),
  });
});

test('a visit that is moved twice and cancelled stays one event, with a rising sequence', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  const { id } = await ok(salon.book(customer, '11:00'));

  const events = [await readEvent(customer, id)];
  for (const [path, change] of [
    ['', { date: at(WEDNESDAY, '15:00') }],
    ['', { date: at(THURSDAY, '10:00') }],
    ['/status', { status: 'cancelled' }],
  ]) {
    await ok(customer.put(`/api/appointments/${id}${path}`, change));
    events.push(await readEvent(customer, id));
  }

  expect(new Set(events.map((event) => event.uid)).size).toBe(1);
  expect(events.map((event) => event.sequence)).toEqual([0, 1, 2, 3]);
  expect(events.map((event) => event.method)).toEqual(['PUBLISH', 'PUBLISH', 'PUBLISH', 'CANCEL']);
  for (const { organizer } of events) expect(organizer).toBe('mailto:no-reply@127.0.0.1');
  expect(events.at(-1)).toMatchObject({ status: 'CANCELLED', start: at(THURSDAY, '10:00') });
});

test('a name in Devanagari and a note with an emoji, a quote and a line break read back the same', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'प्रिया शर्मा' });
  const note = `${'💇‍♀️ '.repeat(12)}short, "please";\nEND:VEVENT`;
  const visit = await ok(salon.book(customer, '11:00', { note }));

  const { description } = await readEvent(customer, visit.id);
  expect(description).toContain('for प्रिया शर्मा');
  expect(description).toContain(note);
});
