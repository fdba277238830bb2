import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { afterMinutes, openDepositSalon, UTR } from '../../testing/deposits';
import { useMail } from '../../testing/mail';
import { at, MONDAY, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { checkBooks } from '../sales';

const api = useTestApi();
const mail = useMail(api);
const key = (name) => ({ 'Idempotency-Key': name });
const NOTHING = { claims: [], held: [], refunds: [] };

async function paidBooking(salon) {
  const booking = await salon.reserve();
  await ok(booking.claim());
  await ok(salon.answer({ received: true }));
  return booking;
}

test('a reference holds the time until the desk accepts it, which confirms the visit with one advance', async () => {
  const salon = await openDepositSalon(api, 'upi', { auto_confirm: false });
  const booking = await salon.reserve();
  for (const typed of ['UPI Ref No: 4123 4567 8901', '४१२३४५६७८९०१']) await ok(booking.claim(typed));
  await afterMinutes(api, 90);
  expect([await booking.status(), await salon.entries()]).toEqual(['pending', []]);

  const { claims } = await salon.tasks();
  expect(claims).toMatchObject([{ reference: UTR, amount: 200, is_wanted: true }]);
  const answer = (received) => salon.owner.put(`/api/deposit-payments/${claims[0].id}`, { received });
  await Promise.all([ok(answer(true)), ok(answer(true))]);
  expect((await answer(false)).status).toBe(409);
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance upi 200']]);
  expect(await booking.messages()).toEqual(['deposit_due', 'owner_deposit_claimed', 'confirmed']);
});

test('a rejected reference gives 20 minutes more, and references run out', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await salon.reserve();
  for (const last of '1234') {
    await ok(booking.claim(`41234567890${last}`));
    await afterMinutes(api, 30);
    await ok(salon.answer({ received: false }));
  }
  expect(await booking.deposit()).toMatchObject({ status: 'awaited', due_at: at(MONDAY, '11:20') });
  expect(await booking.messages()).toContain('deposit_rejected');
  expect((await booking.claim('412345678905')).body.code).toBe('too_many_references');
  await afterMinutes(api, 20);
  expect([await booking.status(), await salon.entries()]).toEqual(['cancelled', []]);
});

test('a reference must be 12 digits, and pays for one booking', async () => {
  const salon = await openDepositSalon(api, 'upi');
  await paidBooking(salon);
  const second = await salon.reserve('15:00');
  expect((await second.claim('T2301071234')).status).toBe(400);
  expect((await second.claim()).body.code).toBe('reference_used');
  expect((await second.deposit()).status).toBe('awaited');
});

test('P5: a reference for a time that was lost books nothing, and its money is listed until it is sent back', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const late = await salon.reserve();
  await afterMinutes(api, 21);
  const other = await salon.reserve();
  await ok(late.claim());
  expect((await salon.tasks()).claims).toMatchObject([{ is_wanted: false }]);
  await ok(salon.answer({ received: true }));
  expect([await late.status(), await other.status()]).toEqual(['cancelled', 'pending']);
  expect(await late.deposit()).toMatchObject({ owed: 200, returned: 0 });

  const { refunds } = await salon.tasks();
  expect(refunds).toMatchObject([{ amount: 200, reason: 'late', reference: UTR }]);
  for (const _twice of [1, 2])
    await ok(salon.owner.put(`/api/deposit-refunds/${refunds[0].id}`, { method: 'upi' }));
  expect([await salon.entries(), await salon.tasks()]).toEqual([
    ['advance upi 200', 'refund upi -200'],
    NOTHING,
  ]);
  expect(await late.deposit()).toMatchObject({ owed: 0, returned: 200 });
});

test('a reference outlives a request that expires unanswered', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await salon.reserve('18:00');
  await ok(booking.claim());
  await mail.deliverAt(WEDNESDAY, '12:30');
  expect(await booking.status()).toBe('cancelled');
  await ok(salon.answer({ received: true }));
  expect((await salon.tasks()).refunds).toMatchObject([{ amount: 200, reason: 'late' }]);
});

test('a deposit follows a move and comes off the bill, while a second payment does not', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await paidBooking(salon);
  await ok(booking.claim('512345678901'));
  await ok(salon.answer({ received: true, amount: 150 }));
  await ok(booking.customer.put(booking.path, { date: at(THURSDAY, '11:00') }));
  expect(await booking.deposit()).toMatchObject({ status: 'paid', refundable_until: at(THURSDAY, '09:00') });

  api.setTime(THURSDAY, '12:00');
  const order = { appointment_ids: [booking.visit.id], payments: [{ method: 'cash', amount: 300 }] };
  await ok(salon.owner.post(`/api/salons/${salon.id}/sales`, order, key('bill')));
  expect(await salon.entries()).toEqual(['advance upi 200', 'advance upi 150']);
  expect((await salon.tasks()).refunds).toMatchObject([{ amount: 150, reason: 'extra' }]);
  expect(await checkBooks(api.db, salon.id)).toEqual([]);
});

test.each([
  ['a timely cancellation', '08:00', 'customer'],
  ["the salon's late one", '09:30', 'salon'],
])('after %s the deposit cannot be kept, and is listed until it is refunded', async (_, time, side) => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await paidBooking(salon);
  api.setTime(WEDNESDAY, time);
  await booking.cancel(side === 'salon' ? salon.owner : booking.customer);
  expect((await salon.tasks()).held).toMatchObject([{ amount: 200, may_keep: false, by_gateway: false }]);
  expect(await booking.messages()).toEqual(expect.arrayContaining(['deposit_owed', 'owner_deposit_owed']));
  expect((await salon.owner.post(`${booking.path}/kept-advance`, {}, key('keep'))).status).toBe(409);

  await ok(
    salon.owner.post(`${booking.path}/payments`, { kind: 'refund', method: 'upi', amount: 200 }, key('back')),
  );
  expect(await salon.tasks()).toEqual(NOTHING);
  expect(await booking.deposit()).toMatchObject({ owed: 0, returned: 200 });
});

test('after a late cancellation the desk may keep it', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await paidBooking(salon);
  api.setTime(WEDNESDAY, '08:01');
  await booking.cancel();
  expect((await salon.tasks()).held).toMatchObject([{ amount: 200, may_keep: true }]);
  expect(await booking.deposit()).toMatchObject({ owed: 0, forfeit: 200 });

  await ok(salon.owner.post(`${booking.path}/kept-advance`, {}, key('keep')));
  expect(await salon.tasks()).toEqual(NOTHING);
  expect(await booking.deposit()).toMatchObject({ forfeit: 0, kept: 200 });
});

test('a desk login without refunds accepts money, and cannot record sending it back', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const desk = await api.signIn('salon_owner');
  const { token } = await ok(salon.owner.post(`/api/salons/${salon.id}/desk-invitations`, {}));
  await ok(desk.post(`/api/desk-links/${token}`));
  const [login] = await ok(salon.owner.get(`/api/salons/${salon.id}/desk-logins`));
  await ok(salon.owner.put(`/api/desk-logins/${login.id}/rights`, { may_refund: false }));
  const booking = await salon.reserve();
  await ok(booking.claim());
  await ok(
    desk.put(`/api/deposit-payments/${(await salon.tasks()).claims[0].id}`, { received: true, amount: 250 }),
  );

  const [extra] = (await salon.tasks()).refunds;
  expect(extra.amount).toBe(50);
  expect((await desk.put(`/api/deposit-refunds/${extra.id}`, { method: 'cash' })).status).toBe(403);
  expect((await desk.post(`${booking.path}/deposit-refund`, {}, key('back'))).status).toBe(403);
});
