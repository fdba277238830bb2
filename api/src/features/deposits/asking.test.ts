import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { afterMinutes, openDepositSalon } from '../../testing/deposits';
import { linkOf, useMail } from '../../testing/mail';
import { openSalon } from '../../testing/open-salon';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const mail = useMail(api);

const rupees = (amount) => ({ amount, unit: 'rupees' });
const percent = (amount) => ({ amount, unit: 'percent' });
const setRules = ({ id, owner }, rules) => owner.put(`/api/salons/${id}/deposit-settings`, rules);
const quote = ({ id }, services, caller = api.visitor()) =>
  ok(caller.get(`/api/salons/${id}/deposit?service_id=${services.map((each) => each.id)}`));

test('services add up, none asks more than its price, and the largest rule wins', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const { haircut } = salon;
  const colour = await salon.addService({ name: 'Colour', price: 1250, duration: 60 });
  const brows = await salon.addService({ name: 'Brows', price: 60, duration: 15 });
  const services = [
    { service_id: colour.id, ...percent('25') },
    { service_id: brows.id, ...rupees('₹100') },
  ];
  await ok(setRules(salon, { services }));
  const amountFor = async (...chosen) => (await quote(salon, chosen)).amount;
  expect([await amountFor(haircut), await amountFor(brows), await amountFor(haircut, colour, brows)]).toEqual(
    [0, 60, 373],
  );

  await ok(setRules(salon, { every_visit: percent(20) }));
  expect([await amountFor(haircut), await amountFor(colour), await amountFor(haircut, colour)]).toEqual([
    100, 313, 350,
  ]);
});

test('only a customer who missed a visit at this salon within a year is asked for that', async () => {
  const salon = await openDepositSalon(
    api,
    'upi',
    {},
    { services: [], no_shows: { count: 1, ...percent(50) } },
  );
  const other = await openDepositSalon(
    api,
    'upi',
    {},
    { services: [], no_shows: { count: 1, ...percent(50) } },
  );
  const customer = await api.signIn('customer');
  const first = await ok(salon.book(customer, '10:00', { expected_deposit: 0 }));
  expect(first).toMatchObject({ status: 'confirmed', deposit_amount: null });
  api.setTime(WEDNESDAY, '11:00');
  await ok(salon.owner.put(`/api/appointments/${first.id}/status`, { status: 'no_show' }));

  expect(await quote(salon, [salon.haircut], customer)).toMatchObject({ amount: 250, for_no_shows: true });
  expect((await quote(salon, [salon.haircut], await api.signIn('customer'))).amount).toBe(0);
  expect((await quote(other, [other.haircut], customer)).amount).toBe(0);
  const stale = await salon.book(customer, '15:00', { expected_deposit: 0 });
  expect(stale).toMatchObject({ status: 409, body: { code: 'deposit_changed' } });
  expect(await salon.times()).toContain('15:00');

  api.setTime('2031-01-10', '11:00');
  expect((await quote(salon, [salon.haircut], customer)).amount).toBe(0);
});

test('rules need a way to be paid, and name only the salon’s own services', async () => {
  const salon = await openSalon(api);
  const other = await openDepositSalon(api, 'upi');
  expect((await setRules(salon, { every_visit: rupees(100) })).body.code).toBe('not_payable');
  const foreign = await setRules(other, { services: [{ service_id: salon.haircut.id, ...rupees(1) }] });
  expect(Object.keys(foreign.body.errors)).toEqual(['services.0.service_id']);
  expect(Object.keys((await setRules(other, { every_visit: percent(101) })).body.errors)).toEqual([
    'every_visit.amount',
  ]);

  await ok(other.owner.put(`/api/salons/${other.id}/upi`, { upi_id: null }));
  expect((await ok(other.book(await api.signIn('customer'), '10:00'))).status).toBe('confirmed');
});

test('the amount and the terms are frozen, and a move cannot dodge them', async () => {
  const salon = await openDepositSalon(api, 'upi', {}, { notice_hours: 24 });
  expect((await quote(salon, [salon.haircut])).notice_minutes).toBe(1440);
  const { customer, path, deposit } = await salon.reserve();
  await ok(setRules(salon, { services: [], notice_hours: 72 }));
  expect(await deposit()).toMatchObject({ amount: 200, refundable_until: at(TUESDAY, '10:00') });

  api.setTime(TUESDAY, '10:01');
  expect((await customer.put(path, { date: at(THURSDAY, '18:00') })).body.code).toBe('past_cutoff');
});

test('an unpaid visit holds its time for 20 minutes, and the salon never hears of it', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await salon.reserve();
  expect(booking.visit).toMatchObject({
    status: 'pending',
    deposit_amount: 200,
    deposit_due_at: at(MONDAY, '09:20'),
  });

  await afterMinutes(api, 19);
  expect(await salon.times()).not.toContain('10:00');
  await afterMinutes(api, 1);
  expect(await salon.times()).toContain('10:00');
  expect([await booking.status(), (await booking.deposit()).status]).toEqual(['cancelled', 'lapsed']);
  expect(await booking.messages()).toEqual(['deposit_due', 'unpaid']);
});

test('a salon that confirms an unpaid visit waives the deposit, and one that has begun or has an advance is not cancelled', async () => {
  const salon = await openDepositSalon(api, 'upi', { min_notice_minutes: 0 });
  api.setTime(WEDNESDAY, '09:50');
  const [begun, waived] = [await salon.reserve('10:00'), await salon.reserve('15:00')];
  await ok(salon.owner.put(`${waived.path}/status`, { status: 'confirmed' }));
  const byHand = await salon.reserve('17:00');
  await ok(
    salon.owner.post(
      `${byHand.path}/payments`,
      { kind: 'advance', method: 'cash', amount: 200 },
      { 'Idempotency-Key': 'cash' },
    ),
  );
  await afterMinutes(api, 30);
  expect(await byHand.status()).toBe('pending');
  expect([await begun.status(), await waived.status()]).toEqual(['pending', 'confirmed']);
  expect((await waived.deposit()).status).toBe('waived');
});

test('a customer whose page knows nothing of deposits is sent the link, whatever their choices and the plan', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const quiet = { phone: '+919876543210', wants_email: false, wants_sms: false };
  const informed = await salon.reserve(
    '15:00',
    { expected_deposit: 200 },
    await api.signIn('customer', quiet),
  );
  expect(await informed.messages()).toEqual([]);

  const { customer, token, visit } = await salon.reserve('10:00', {}, await api.signIn('customer', quiet));
  const [letter] = await mail.deliverTo(customer.user.email);
  expect(letter.text).toMatch(/deposit of ₹200\. Pay it by 9:20\sam/i);
  expect(linkOf(letter).href).toBe(`${api.url}/pay?d=${token}`);
  const sms = await api.db('outbox').where({ appointment_id: visit.id, channel: 'sms' }).first();
  expect(sms.payload).toContain(`/pay?d=${token}`);
});
