import { MINUTE_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { grantPremium } from '../../testing/gift-cards';
import { openPlain } from '../../testing/open-plain';
import { newMobile, usePhones } from '../../testing/phones';
import { at, MONDAY, THURSDAY, TUESDAY, WEDNESDAY } from '../../testing/test-api';
import { watchWaitlists } from './job';

const { api, deliver, byPhone } = await usePhones();
const ELEVEN = { date: WEDNESDAY, from: '11:00', to: '11:30' };

function afterMinutes(minutes) {
  api.now += minutes * MINUTE_MS;
  return watchWaitlists({ db: api.db, clock: () => api.now, log: { error: ({ err }) => expect.fail(err) } });
}

const offerTo = async (person) => (await ok(person.get('/api/user/waitlist')))[0]?.offer;

/** One member, whose 11:00 is booked. */
async function openFull() {
  const salon = await openPlain(api, ['Meher']);
  const wish = { service_ids: [salon.haircut.id], ...ELEVEN };
  const join = (person, fields) => person.post(`/api/salons/${salon.id}/waitlist`, { ...wish, ...fields });
  async function waiter(fields) {
    const person = await api.signIn('customer');
    return Object.assign(person, { entry: await ok(join(person, fields)) });
  }
  return { ...salon, wish, join, waiter, visit: await ok(salon.walkIn('11:00')) };
}

test('S5: only the first in line can book a cancelled time, after 15 minutes only the second, and then anyone', async () => {
  const salon = await openFull();
  const people = [await salon.waiter(), await salon.waiter(), await api.signIn('customer')];
  async function whoMayBook() {
    const may = [];
    for (const person of people) {
      const isOffered = (await salon.times({}, person)).includes('11:00');
      if (!isOffered) expect((await salon.book(person, '11:00')).body.code).toBe('time_unavailable');
      may.push(isOffered);
    }
    return may;
  }
  expect(people[0].entry.offer).toBeNull();
  await salon.mark(salon.visit, 'cancelled');
  expect(await offerTo(people[0])).toEqual({ date: at(WEDNESDAY, '11:00'), expires_at: at(MONDAY, '09:15') });
  expect(await whoMayBook()).toEqual([true, false, false]);
  await afterMinutes(14);
  expect(await whoMayBook()).toEqual([true, false, false]);
  await afterMinutes(1);
  expect(await whoMayBook()).toEqual([false, true, false]);
  await afterMinutes(15);
  expect(await whoMayBook()).toEqual([true, true, true]);
  await ok(salon.book(people[2], '11:00'));
});

test('the holder books as usual, which ends their wait. A time at another hour does not', async () => {
  const salon = await openFull();
  const [first, second] = [await salon.waiter(), await salon.waiter()];
  await ok(salon.book(first, '17:00'));
  await salon.mark(salon.visit, 'cancelled');
  await ok(salon.book(first, '11:00'));
  await afterMinutes(20);
  expect([await offerTo(first), await offerTo(second)]).toEqual([undefined, null]);
  expect(await api.db('holds').where('salon_id', salon.id).whereNotNull('offer_id')).toEqual([]);
});

test('the line comes first however a time comes free, even before the worker has seen it', async () => {
  const salon = await openFull();
  const first = await salon.waiter();
  await salon.addMember({ name: 'Ritu' });
  expect((await salon.book(await api.signIn('customer'), '11:00')).body.code).toBe('time_unavailable');
  await afterMinutes(0);
  expect(await offerTo(first)).toMatchObject({ date: at(WEDNESDAY, '11:00') });

  const revision = () => api.db('salons').where('id', salon.id).pluck('revision');
  const before = await revision();
  await afterMinutes(1);
  expect(await revision()).toEqual(before);
});

test("nothing is offered in quiet hours or inside the salon's notice, and an entry ends with its day", async () => {
  const salon = await openFull();
  const first = await salon.waiter();
  api.setTime(MONDAY, '22:00');
  await salon.mark(salon.visit, 'cancelled');
  await afterMinutes(599);
  expect(await offerTo(first)).toBeNull();
  await afterMinutes(1);
  expect(await offerTo(first)).toMatchObject({ expires_at: at(TUESDAY, '08:15') });

  const late = await openFull();
  const second = await late.waiter();
  api.setTime(WEDNESDAY, '10:20');
  await late.mark(late.visit, 'cancelled');
  expect(await offerTo(second)).toBeNull();
  api.setTime(THURSDAY, '00:00');
  await afterMinutes(0);
  expect(await api.db('waitlist_entries').where('salon_id', late.id).pluck('status')).toEqual(['ended']);
});

test('leaving passes an offer on at once, and one that the desk books over is withdrawn without losing its place', async () => {
  const salon = await openFull();
  const [first, second] = [await salon.waiter(), await salon.waiter()];
  await salon.mark(salon.visit, 'cancelled');
  await ok(first.delete(`/api/waitlist/${first.entry.id}`));
  expect(await offerTo(second)).not.toBeNull();

  expect((await salon.walkIn('11:00')).body.message).toContain('on offer to somebody on the waitlist');
  const over = await ok(salon.walkIn('11:00', { override: true }));
  await afterMinutes(0);
  expect(await offerTo(second)).toBeNull();
  await salon.mark(over, 'cancelled');
  expect(await offerTo(second)).not.toBeNull();
});

test('the desk adds a client, sees the line, and books their offer', async () => {
  const salon = await openFull();
  const { owner, id } = salon;
  const entry = await ok(
    owner.post(`/api/salons/${id}/waitlist/clients`, { ...salon.wish, name: 'Tara', phone: '98765 01234' }),
  );
  const online = await salon.waiter();
  const book = () => owner.post(`/api/waitlist/${entry.id}/appointments`);
  expect((await book()).body.code).toBe('time_unavailable');
  await salon.mark(salon.visit, 'cancelled');
  expect(await ok(owner.get(`/api/salons/${id}/waitlist`))).toMatchObject([
    { name: 'Tara', offer: { date: at(WEDNESDAY, '11:00') } },
    { name: online.user.name, offer: null },
  ]);
  expect(await ok(book())).toMatchObject({ client_name: 'Tara', date: at(WEDNESDAY, '11:00') });
  expect(await ok(owner.get(`/api/salons/${id}/waitlist`))).toHaveLength(1);
});

test("an offer goes by WhatsApp, in the person's language", async () => {
  const salon = await openFull();
  await grantPremium(api, salon);
  await ok(salon.join(await byPhone(newMobile(), { wants_whatsapp: true, language: 'hi' })));
  await salon.mark(salon.visit, 'cancelled');
  const { whatsapp } = await deliver();
  expect(whatsapp).toMatchObject([{ template: { name: 'nikhaar_offer', language: { code: 'hi' } } }]);
  expect(whatsapp[0].template.components[1].parameters[0].text).toBe('hi/profile/waitlist');
});

test('a wish that can never be met is refused with its cause, and the same wish twice is one place', async () => {
  const salon = await openFull();
  const first = await salon.waiter();
  const refusal = async (fields) => (await salon.join(first, fields)).body.message;
  expect(await refusal({ date: TUESDAY })).toContain('no such time on that day');
  expect(await refusal({ from: '12:00', to: '11:00' })).toContain('must be after');
  expect(await refusal({ date: '2030-01-01' })).toContain('has passed');
  expect(await refusal({ date: '2031-01-01' })).toContain('not taking bookings');
  expect((await ok(salon.join(first))).id).toBe(first.entry.id);
});
