import {
  at,
  click,
  eventually,
  field,
  fill,
  find,
  follow,
  ok,
  openSalon,
  press,
  see,
  seeAddress,
  seeIn,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { fireEvent, within } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let customer;

beforeEach(async () => {
  salon = await openSalon(api);
  customer = await api.signIn('customer', { phone: '+919876543210' });
});

const openAt = (time) =>
  open(`/book/${salon.id}?service=${salon.haircut.id}&date=${WEDNESDAY}&time=${time}`, customer);
const visits = () => ok(customer.get('/api/appointments/customer'));
const pendingVisit = async () => {
  await seeAddress('/profile');
  await see('Pending Confirmation');
  return within(document.body).getByText('Pending Confirmation').closest('li');
};

it('names what is missing, and shows Indian times on a machine in another zone', async () => {
  expect(new Date().getTimezoneOffset()).toBe(480);
  await open(`/book/${salon.id}`, customer);
  await press('Confirm Booking');
  for (const part of ['service', 'date', 'time']) await see(`Please select a ${part}`);

  await click('checkbox', /Haircut/);
  await click('radio', /Wednesday, 9 January/);
  await click('radio', '10:00 AM');
  expect((await find('radiogroup', 'Time')).querySelector('label')).toHaveTextContent('10:00 AM');
  await press('Confirm Booking');

  expect(await pendingVisit()).toHaveTextContent('10:00 AM - 11:00 AM');
  expect(await visits()).toMatchObject([{ date: `${WEDNESDAY}T04:30:00.000Z` }]);
});

it('adds up the price of several services', async () => {
  await salon.addService({ name: 'Hair Spa', category: 'Spa', price: 1250, duration: 45 });
  await openAt('10:00');
  await click('checkbox', /Hair Spa/);
  await seeIn('region', 'Summary', 'Total ₹1,750');
  await click('checkbox', /Haircut/);
  await seeIn('region', 'Summary', 'Total ₹1,250');
});

it('reloads the times and keeps the rest of the form when somebody else was quicker', async () => {
  await openAt('11:30');
  expect(await find('radio', '11:30 AM')).toBeChecked();
  await fill(/Note for the salon/, 'Curly hair');

  await ok(salon.book(await api.signIn('customer'), '11:00'));
  await press('Confirm Booking');
  await see('That time is not available. Please choose another.');
  await eventually(async () => expect(await find('radio', '11:30 AM')).toBeDisabled());
  expect(await find('checkbox', /Haircut/)).toBeChecked();
  expect(await field(/Note for the salon/)).toHaveValue('Curly hair');

  await click('radio', '12:00 PM');
  await press('Confirm Booking');
  expect(await pendingVisit()).toHaveTextContent('12:00 PM');
});

it('shows a booking whose answer was lost as made, and a double tap cannot cancel it', async () => {
  const network = await openAt('11:00');
  await find('radio', '11:00 AM');
  network.losesNextWrite = true;
  await press('Confirm Booking');
  await see('You have booked this time');
  expect(await find('main')).not.toHaveTextContent('not free any more');

  await follow('View Appointment');
  await press('Cancel Appointment');
  fireEvent.click(await find('button', 'Yes, cancel it'), { detail: 2 });
  await press('Keep it');
  await network.settled();
  expect(await visits()).toMatchObject([{ status: 'pending' }]);
});

it('shows a changed total before anything is booked', async () => {
  await openAt('11:00');
  await find('radio', '11:00 AM');
  await seeIn('region', 'Summary', 'Total ₹500');

  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { price: 700 }));
  await press('Confirm Booking');
  await seeIn('region', 'Summary', 'The total is now ₹700');
  await seeIn('region', 'Summary', 'Total ₹700');
  expect(await visits()).toEqual([]);

  await press('Confirm Booking');
  expect(await pendingVisit()).toHaveTextContent('₹700');
});

it('books a woman for a daughter, moves the visit, cancels it and books again', async () => {
  await salon.addMember({ name: 'Tara', gender: 'woman' });
  await salon.addMember({ name: 'Rohan', gender: 'man' });
  await openAt('11:00');
  await press('A woman');
  await press('Someone else');
  await fill('Their name', 'Meera Rao');
  await press('Confirm Booking');
  await follow('View Details');
  await see('For Meera Rao');
  await see('You asked for a woman');

  await press('Move');
  expect(await field('Stylist')).toHaveValue('woman');
  await click('radio', '11:00 AM');
  await see('Your appointment is already at this time.');
  expect(await find('button', 'Pick a new time')).toBeDisabled();
  await click('radio', '3:00 PM');
  await press(/^Move to .*3:00 PM/);
  await see('3:00 PM - 4:00 PM IST');
  await see(/Moved from .*11:00 AM to .*3:00 PM/);

  await press('Cancel Appointment');
  await press('Yes, cancel it');
  await follow('Book Again');
  expect(await find('checkbox', /Haircut/)).toBeChecked();
  await find('button', 'Meera Rao', { pressed: true });
  await find('button', 'A woman', { pressed: true });
  expect(await visits()).toMatchObject([{ status: 'cancelled', date: at(WEDNESDAY, '15:00') }]);
});
