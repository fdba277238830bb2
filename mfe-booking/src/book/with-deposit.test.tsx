import {
  afterMinutes,
  enter,
  find,
  ok,
  openDepositSalon,
  openSalon,
  press,
  see,
  seeAddress,
  seeIn,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

async function openAtTen(salon) {
  const customer = await api.signIn('customer', { phone: '+919876543210' });
  await open(`/book/${salon.id}?service=${salon.haircut.id}&date=${WEDNESDAY}&time=10:00`, customer);
  return customer;
}

it('ends on the profile, with directions, the calendar and WhatsApp', async () => {
  await openAtTen(await openSalon(api, { auto_confirm: true }));
  await press('Confirm Booking');
  await seeAddress('/profile');
  await seeIn('region', 'You are booked', /Wed, 9 Jan, 10:00 AM · Haircut.*Directions.*Add to Calendar/);
  const shared = new URL((await find('link', 'WhatsApp')).href).searchParams.get('text');
  expect(shared).toMatch(/^Haircut at Gulmohar Hair Studio on Wed, 9 Jan, 10:00 AM\. Directions: https:/);
});

it('shows a deposit that has changed before booking, and then takes its reference', async () => {
  const salon = await openDepositSalon(api, 'upi', {}, { notice_hours: 6 });
  const customer = await openAtTen(salon);
  await seeIn('region', 'Summary', /Pay a ₹200 deposit.*if you cancel up to 6 hr before/);
  await ok(
    salon.owner.put(`/api/salons/${salon.id}/deposit-settings`, {
      every_visit: { amount: 50, unit: 'percent' },
    }),
  );
  await press('Confirm Booking');
  await seeIn('region', 'Summary', /Pay a ₹250 deposit.*The deposit is now ₹250/);
  await press('Confirm Booking');

  await seeIn('region', 'One step left', 'Pay a ₹250 deposit by 9:20 AM');
  expect(document.querySelector('a[href^="upi:"]').href).toMatch(
    /^upi:\/\/pay\?pa=gulmohar@examplebank&.*am=250\.00/,
  );
  // The phone may have closed the page while its UPI app was in front.
  await open('/profile', customer);
  await enter('UPI reference', '1234');
  await see('Enter the 12-digit UPI reference');
  await enter('UPI reference', '4123 4567 8901');
  await seeIn('group', 'Deposit', /The salon is checking your payment.*412345678901/);
  expect((await salon.tasks()).claims).toMatchObject([{ amount: 250 }]);
});

it('takes the reference of a payment that came too late, and tells what is owed', async () => {
  const salon = await openDepositSalon(api, 'upi');
  const { customer, visit } = await salon.reserve();
  await afterMinutes(api, 20);
  await open(`/profile/appointments/${visit.id}`, customer);
  await see('please do not pay now');
  await enter('UPI reference', '412345678901');
  await see('The salon is checking your payment');

  await ok(salon.answer({ received: true }));
  await open(`/profile/appointments/${visit.id}`, customer);
  await see('The salon has to return ₹200 to you');
});
