import {
  chooseFromMenu,
  click,
  enter,
  fill,
  find,
  follow,
  ok,
  openDesk,
  press,
  see,
  THURSDAY,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;

beforeEach(async () => {
  salon = await openDesk(api);
});

it('suggests a known client, names a clash, and saves it only on the override', async () => {
  await ok(salon.walkIn('11:00', { name: 'Divya Iyer' }));
  await ok(salon.walkIn('17:00', { name: 'Zoya Khan', phone: '98765 43210' }));
  await open(`/dashboard/calendar?date=${WEDNESDAY}`, salon.owner);
  await press('Add at 10:30 AM with Meher');
  await fill('Name', 'zo');
  await press(/^Zoya Khan 98765 43210/);

  await see('Meher has Divya Iyer for Haircut');
  await find('button', 'Free at 12:00 PM');
  expect(await find('button', /^Add Booking/)).toBeDisabled();
  await press('Book Anyway');
  await find('button', /^Zoya Khan, Haircut, 10:30 AM/);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/clients`))).toHaveLength(2);
});

it('blocks time and frees it again', async () => {
  await open(`/dashboard/calendar?date=${WEDNESDAY}`, salon.owner);
  await press('Add at 11:00 AM with Meher');
  await click('tab', 'Block Time');
  await enter('Reason (optional)', 'Bank');
  await chooseFromMenu(/^Blocked: Bank, 11:00 AM - 11:30 AM/, 'Remove Block');
  await find('button', 'Add at 11:00 AM with Meher');
});

it('settles what is left from the end-of-day list', async () => {
  await ok(salon.walkIn('11:00'));
  api.setTime(THURSDAY, '09:00');
  await open('/dashboard/calendar', salon.owner);
  await follow('End of Day 1 to settle');
  await press('Settle');
  await press('Cash');
  await find('heading', 'All settled');
});

it('confirms a request in the list, and asks before completing early or cancelling', async () => {
  await ok(salon.book(await api.signIn('customer', { name: 'Asha Rao' }), '11:00'));
  await open('/dashboard/appointments', salon.owner);
  await find('heading', 'No appointments found');
  await click('tab', 'Upcoming 1');
  await chooseFromMenu('Actions for Asha Rao', 'Confirm');
  await find('cell', 'Confirmed');

  await chooseFromMenu('Actions for Asha Rao', 'Mark as Completed');
  await press('Not Yet');
  await chooseFromMenu('Actions for Asha Rao', 'Cancel Appointment');
  await press('Cancel Appointment');
  await find('heading', 'No appointments found');
  await click('tab', 'Past');
  await find('cell', 'Cancelled');
});
