import {
  enter,
  field,
  fill,
  grantPremium,
  MONDAY,
  ok,
  openDesk,
  press,
  see,
  seeIn,
  sellCard,
  THURSDAY,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let visit;

beforeEach(async () => {
  salon = await openDesk(api);
  visit = await ok(salon.walkIn('11:00'));
});

it('takes off a discount, adds a tip, and warns of parts that exceed the bill', async () => {
  api.setTime(WEDNESDAY, '12:00');
  await open(`/dashboard/appointments/${visit.id}`, salon.owner);
  await press('Check Out');
  await fill('Discount (₹)', '50');
  await see('To pay₹450');
  await fill('Tip (₹)', '30');
  await see('To pay₹480');

  await press(/^Split/);
  await fill('Amount (₹)', '500');
  await see('That is ₹50 more than the bill.');
  await fill('Amount (₹)', '100');
  await see('Cash pays the rest: ₹380');
  await press('Complete Checkout');
  await seeIn('region', 'Receipt No. 1', 'Total, tax included₹450');
  await seeIn('region', 'Payments', /₹100/);
  await seeIn('region', 'Payments', /₹350/);
});

it('asks before an early checkout, takes a gift card, and counts the card as takings once', async () => {
  await grantPremium(api, salon);
  const { code } = await sellCard(salon, 300);
  await open(`/dashboard/appointments/${visit.id}`, salon.owner);
  await press('Check Out');
  await seeIn('dialog', 'Check out before its day?', 'Asha Rao is booked for');
  await press('Check Out Now');
  // As pasted from a message, whose app has made dashes of the hyphens.
  await enter('Gift card code', code.replaceAll('-', '–'));
  await see('To pay₹200');
  expect(await field('Gift card amount (₹)')).toHaveDisplayValue('300');
  await press('Complete Checkout');
  await see('Checked out');

  const { methods } = await ok(salon.owner.get(`/api/reports?from=${MONDAY}&to=${THURSDAY}`));
  expect(Object.fromEntries(methods.map(({ method, amount }) => [method, amount]))).toEqual({
    cash: 200,
    gift_card: 300,
  });
});
