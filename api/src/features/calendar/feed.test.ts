import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

const create = ({ id, owner }, staff_id) => owner.post(`/api/salons/${id}/calendar-feeds`, { staff_id });
const read = ({ token }) => api.visitor().get(`/api/calendars/${token}`);

async function eventsOf(feed) {
  return new ICAL.Component(ICAL.parse(await ok(read(feed))))
    .getAllSubcomponents('vevent')
    .map((component) => {
      const { summary, startDate, endDate } = new ICAL.Event(component);
      return [summary, startDate.toJSDate().toISOString(), endDate.toJSDate().toISOString()];
    });
}

test("a member's feed has their own visits, the salon's has all, and a cancelled one leaves", async () => {
  const salon = await openSalon(api);
  const other = await salon.addMember({ name: 'Ishita' });
  const customer = await api.signIn('customer', { name: 'तारा; Bhatt' });
  const visit = await ok(salon.book(customer, '10:00', { staff_id: salon.member.id, note: 'A secret' }));
  await ok(salon.book(customer, '15:00', { staff_id: other.id }));
  const [whole, own] = [await ok(create(salon)), await ok(create(salon, salon.member.id))];

  expect(await eventsOf(own)).toEqual([
    ['Request: तारा; Bhatt, Haircut', at(WEDNESDAY, '10:00'), at(WEDNESDAY, '11:00')],
  ]);
  expect(await eventsOf(whole)).toHaveLength(2);
  expect(await ok(read(whole))).not.toContain('A secret');
  await ok(customer.put(`/api/appointments/${visit.id}/status`, { status: 'cancelled' }));
  expect(await eventsOf(own)).toEqual([]);
});

test('a feed stops when it is replaced or revoked, or its member leaves', async () => {
  const salon = await openSalon(api);
  const member = await salon.addMember({ name: 'Ishita' });
  const feeds = [await ok(create(salon)), await ok(create(salon)), await ok(create(salon, member.id))];
  const statuses = () => Promise.all(feeds.map(async (feed) => (await read(feed)).status));
  expect(await statuses()).toEqual([404, 200, 200]);

  await ok(salon.owner.delete(`/api/calendar-feeds/${feeds[1].id}`));
  await ok(salon.owner.delete(`/api/staff/${member.id}`));
  expect(await statuses()).toEqual([404, 404, 404]);
});

test("a feed cannot be made for another salon's member", async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  expect((await create(salon, other.member.id)).status).toBe(400);
});

test("a phone number typed into a client's name stays out of a feed", async () => {
  const salon = await openSalon(api);
  await ok(salon.book(await api.signIn('customer', { name: 'Tara 98765 01234' }), '10:00'));
  const [[summary]] = await eventsOf(await ok(create(salon, salon.member.id)));
  expect(summary).toBe('Request: Tara •••••, Haircut');
});
