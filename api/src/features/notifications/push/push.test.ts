import { MINUTE_MS } from '@nikhaar/contract';
import { pino } from 'pino';
import { afterAll, expect, test } from 'vitest';
import { providersOf } from '../../../platform/outbox/channels';
import { deliverDue } from '../../../platform/outbox/deliver';
import { ok } from '../../../testing/caller';
import { emptyOutboxBeforeEach } from '../../../testing/mail';
import { openDesk } from '../../../testing/open-desk';
import { openTill } from '../../../testing/open-till';
import { newSubscription, startPush } from '../../../testing/servers/push';
import { stylistFor } from '../../../testing/stylists';
import { at, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const service = await startPush();
const api = useTestApi(service.env);
emptyOutboxBeforeEach(api);
afterAll(service.close);

function deliver() {
  const resources = { db: api.db, config: api.config, log: pino({ level: 'silent' }), clock: () => api.now };
  return deliverDue(resources, providersOf(api.config, api.url), { channels: ['push'] });
}

async function phoneOf(person) {
  const { subscription, shown } = service.subscribe((await ok(person.get('/api/user/push'))).public_key);
  await ok(person.put('/api/user/push', subscription));
  const news = () => deliver().then(() => shown.splice(0));
  expect(await news()).toMatchObject([{ title: 'Notifications are on' }]);
  return { subscription, news, titles: async () => (await news()).map(({ title }) => title) };
}

const newCustomer = () => api.signIn('customer', { name: 'Tara Shah' });
const states = () => api.db('outbox').where('channel', 'push').whereNotNull('appointment_id').pluck('status');

test("the owner and the desk hear of a request, a move and a cancellation, and another salon's owner of none", async () => {
  const [salon, other, customer] = [await openTill(api), await openDesk(api), await newCustomer()];
  const [owner, desk] = [await phoneOf(salon.owner), await phoneOf((await salon.deskLogin()).desk)];
  const stranger = await phoneOf(other.owner);

  const { id } = await ok(salon.book(customer, '11:00', { note: 'Call 98765 43210' }));
  expect(await owner.news()).toEqual([
    {
      title: 'New request: Tara Shah',
      body: expect.stringMatching(/^Wed.* 11:00 AM · Haircut · Gulmohar Hair Studio$/),
      path: `/dashboard/appointments/${id}`,
      tag: `visit-${id}`,
    },
  ]);
  await ok(customer.put(`/api/appointments/${id}`, { date: at(WEDNESDAY, '15:00') }));
  await deliver();
  await ok(customer.put(`/api/appointments/${id}/status`, { status: 'cancelled' }));
  expect(await desk.titles()).toEqual(
    ['New request', 'Appointment moved', 'Appointment cancelled'].map((each) => `${each}: Tara Shah`),
  );
  expect(await stranger.news()).toEqual([]);
});

test('a stylist hears only of their own chair, and never a phone number', async () => {
  const salon = await openDesk(api);
  const ritu = await salon.addMember({ name: 'Ritu' });
  const [first, second] = [
    await phoneOf(await stylistFor(api, salon)),
    await phoneOf(await stylistFor(api, salon, ritu)),
  ];
  const visit = await ok(salon.walkIn('11:00', { name: 'Asha 9876543210', staff_id: salon.member.id }));
  const [booked] = await first.news();
  expect(booked).toMatchObject({ path: `/my-day?salon=${salon.id}&date=${WEDNESDAY}` });
  expect(booked.title).toMatch(/^New booking: Asha\D*$/);
  expect(await second.news()).toEqual([]);

  await ok(salon.owner.put(`/api/appointments/${visit.id}`, { staff_id: ritu.id }));
  expect(await first.titles()).toEqual([expect.stringMatching(/^Given to a colleague/)]);
  expect(await second.titles()).toEqual([expect.stringMatching(/^New booking/)]);
  await salon.mark(visit, 'cancelled');
  expect([await first.titles(), await second.titles()]).toEqual([[], [expect.stringMatching(/^Cancelled/)]]);
});

test('signing out stops even what was already waiting', async () => {
  const salon = await openDesk(api);
  const phone = await phoneOf(salon.owner);
  await ok(salon.book(await newCustomer(), '11:00'));
  await ok(salon.owner.post('/api/logout'));
  expect([await phone.news(), await states()]).toEqual([[], ['withdrawn']]);
});

test("the next user of a browser gets none of the last one's news", async () => {
  const [salon, other] = [await openDesk(api), await openDesk(api)];
  const phone = await phoneOf(salon.owner);
  await ok(salon.book(await newCustomer(), '11:00'));
  await ok(other.owner.put('/api/user/push', phone.subscription));
  await ok(salon.book(await newCustomer(), '15:00'));
  expect(await phone.titles()).toEqual(['Notifications are on']);
  expect(await ok(salon.owner.get('/api/user/push'))).toMatchObject({ endpoint: null });
});

test.each([
  [429, 'sent', true],
  [503, 'sent', true],
  ['lose', 'sent', true],
  [403, 'failed', true],
  [307, 'failed', true],
  [410, 'failed', false],
])('after %s from the service the message ends as %s', async (twist, status, isKept) => {
  const salon = await openDesk(api);
  const { subscription } = await phoneOf(salon.owner);
  await ok(salon.book(await newCustomer(), '11:00'));
  service.next.push(twist);
  await deliver();
  api.now += MINUTE_MS;
  await deliver();
  expect(await states()).toEqual([status]);
  expect((await ok(salon.owner.get('/api/user/push'))).endpoint).toBe(isKept ? subscription.endpoint : null);
});

test('news that is being retried never follows the news that overtook it', async () => {
  const [salon, customer] = [await openDesk(api), await newCustomer()];
  const phone = await phoneOf(salon.owner);
  const { id } = await ok(salon.book(customer, '11:00'));
  service.next.push(503);
  await deliver();
  await ok(customer.put(`/api/appointments/${id}/status`, { status: 'cancelled' }));
  api.now += MINUTE_MS;
  expect(await phone.titles()).toEqual(['Appointment cancelled: Tara Shah']);
});

test('an endpoint that is no push service, and keys that are none, are refused', async () => {
  const owner = await api.signIn('salon_owner');
  const { subscription } = newSubscription(service.env.PUSH_URL);
  const refusalOf = async (fields) =>
    Object.keys((await owner.put('/api/user/push', { ...subscription, ...fields })).body.errors);
  for (const endpoint of [
    api.url,
    'https://fcm.googleapis.com.invalid/a',
    'https://web.push.apple.com@push.invalid',
    'nowhere',
  ])
    expect(await refusalOf({ endpoint })).toEqual(['endpoint']);
  for (const keys of [{ auth: 'short' }, { p256dh: Buffer.alloc(65, 4).toString('base64url') }])
    expect(await refusalOf({ keys: { ...subscription.keys, ...keys } })).toEqual(['keys']);
  expect(await ok(owner.get('/api/user/push'))).toMatchObject({ endpoint: null });
});
