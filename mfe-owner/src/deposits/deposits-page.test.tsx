import {
  afterMinutes,
  click,
  fill,
  find,
  follow,
  ok,
  openDepositSalon,
  openSalon,
  press,
  see,
  seeIn,
  select,
  shown,
  tick,
  usePages,
  useRazorpay,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
useRazorpay(api);

it('sets the rules, once there is a way to pay', async () => {
  const salon = await openSalon(api);
  await open('/dashboard/deposits/settings', salon.owner);
  await select('For a service', 'Haircut');
  await fill('Deposit', '150');
  await press('Save Rules');
  await see('A deposit can be at most 100 per cent');
  await select('In', 'Rupees');
  await press('Save Rules');
  await see('Add a UPI ID or connect Razorpay first');

  const { keys } = api.razorpay.openAccount();
  await press('Connect Razorpay');
  await fill('Key ID', keys.key_id);
  await fill('Key secret', keys.key_secret);
  await fill('Webhook secret', keys.webhook_secret);
  await press('Check and Save');
  await see(`Connected with the key ending in ${keys.key_id.slice(-4)}`);

  for (const label of ['On every booking', 'On every booking', /not turned up/]) await tick(label);
  await select('Returned if they cancel', /At least (24 hr|1 day)/);
  await press('Save Rules');
  await see('Deposit rules saved');
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/deposit-settings`))).toMatchObject({
    every_visit: null,
    services: [{ service_id: salon.haircut.id, amount: 150, unit: 'rupees' }],
    no_shows: { count: 1, amount: 20, unit: 'percent' },
    notice_hours: 24,
  });
});

it('leads from Today to a reference, which is accepted once though the answer is lost', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const booking = await salon.reserve();
  await ok(booking.claim());
  const network = await open('/dashboard', salon.owner);
  await find('link', 'Check Deposit');
  await follow(/1 deposit to check/);
  await seeIn('region', 'To Check', 'UPI reference 4123 4567 8901');

  await press('Received');
  network.losesNextWrite = true;
  await press('Accept and Confirm');
  await see('Nothing is waiting');
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance upi 200']]);
});

it('returns late money, and keeps a late cancellation’s deposit from its visit’s page', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const [late, kept] = [await salon.reserve('15:00'), await salon.reserve('10:00')];
  await ok(kept.claim());
  await afterMinutes(api, 20);
  await ok(late.claim('512345678901'));
  for (const _each of [kept, late]) await ok(salon.answer({ received: true }));
  api.setTime(WEDNESDAY, '09:00');
  await kept.cancel();

  await open('/dashboard/deposits', salon.owner);
  await click('button', 'Return', await find('region', 'To Return'));
  await press('I Have Sent It');
  await see('Refund recorded');
  expect(await salon.entries(WEDNESDAY)).toEqual(['refund upi -200']);

  await open(`/dashboard/appointments/${kept.visit.id}`, salon.owner);
  await press('Keep');
  await press('Keep Deposit');
  await seeIn('region', '₹200 deposit', '₹200 was kept');
  expect(shown().queryByRole('region', { name: 'To Keep or Return' })).toBeNull();
});
