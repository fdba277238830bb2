import {
  enter,
  find,
  follow,
  ok,
  openTill,
  paid,
  press,
  see,
  seeIn,
  seeNo,
  sellPackage,
  THURSDAY,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openTill(api);
  api.setTime(WEDNESDAY, '11:20');
});

it('shows the takings, who is in the chair, and who has not paid', async () => {
  const done = await ok(till.walkIn('10:00', { name: 'Divya Iyer' }));
  await ok(till.walkIn('11:00', { name: 'Kavya Nair' }));
  await ok(till.walkIn('15:00', { name: 'Sameer Shah' }));
  await ok(till.sell({ lines: [till.cut()], ...paid('upi', 500) }));
  await open('/dashboard', (await till.deskLogin()).desk);

  await seeIn('region', "Today's takings", /Takings · 1 bill₹500.*Cash₹0UPI₹500Card₹0/);
  await seeIn(
    'listitem',
    'Meher',
    /Kavya Nair 40 min left Haircut · booked until 12:00 PM.*Next 3:00 PM · Sameer Shah/,
  );
  expect(await find('link', 'Open Bill for Divya Iyer')).toHaveAttribute(
    'href',
    `/dashboard/sale?salon=${till.id}&visit=${done.id}`,
  );
  await seeNo('link', 'Open Bill for Kavya Nair');
});

it("counts sittings that are sold in the day's takings, and not a wallet", async () => {
  await sellPackage(till, 'sittings');
  await sellPackage(till, 'wallet');
  await open('/dashboard', till.owner);
  await seeIn('region', "Today's takings", /bills₹2,400.*Cash₹2,400UPI/);
});

it("says how much of today's takings a wallet paid", async () => {
  await sellPackage(till, 'wallet');
  await ok(
    till.sell({
      client_id: till.client.id,
      lines: [till.cut({ price: 1200 })],
      payments: [{ method: 'wallet', amount: 1200 }],
    }),
  );
  await open('/dashboard', till.owner);
  await seeIn('region', "Today's takings", /bills₹1,000.*Card₹0Prepaid or due₹1,000/);
});

it('answers requests, and takes a walk-in', async () => {
  await ok(till.book(await api.signIn('customer', { name: 'Tara Bhatt' }), '17:00'));
  await ok(till.book(await api.signIn('customer', { name: 'Ritu Saxena' }), '15:00'));
  await open('/dashboard', till.owner);
  await find('button', '2 requests to answer · first at 3:00 PM');
  await press('Confirm', await find('listitem', 'Ritu Saxena'));
  await seeNo('listitem', 'Ritu Saxena');
  await press('Decline');
  await press('Cancel Appointment');
  await see('No request is waiting');
  expect((await till.diary()).visits.map(({ status }) => status).sort()).toEqual(['cancelled', 'confirmed']);

  await press('Add Walk-in');
  await enter('Name', 'Neha Kulkarni');
  await seeIn('listitem', 'Meher', 'Neha Kulkarni');
});

it('asks for the close at closing time, and the next morning if it was forgotten', async () => {
  await ok(till.sell({ lines: [till.cut()], ...paid('cash', 500) }));
  api.setTime(WEDNESDAY, '19:30');
  await open('/dashboard', till.owner);
  await find('link', 'Close the day · ₹500 should be in the drawer');

  api.setTime(THURSDAY, '10:00');
  await open('/dashboard', till.owner);
  await follow(/^Wed, 9 Jan was not closed/);
  await see('This day was never closed');
  await seeNo('button', 'Cash In or Out');
});

it('shows a new owner the checklist, and no day', async () => {
  await open('/dashboard', await api.signIn('salon_owner'));
  await find('region', 'Get your salon ready for bookings');
  await seeNo('link', 'New Sale');
});
