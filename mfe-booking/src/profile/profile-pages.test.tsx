import {
  click,
  enter,
  eventually,
  field,
  fill,
  find,
  follow,
  grantPremium,
  ok,
  openSalon,
  press,
  see,
  seeIn,
  sellCard,
  settledVisit,
  usePages,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let customer;

beforeEach(async () => {
  salon = await openSalon(api);
  customer = await api.signIn('customer', { name: 'Asha Rao' });
});

it('lets a customer write, edit and delete the review of a visit', async () => {
  const visit = await settledVisit(salon, customer, '11:00', 'completed');
  await open(`/profile/appointments/${visit.id}`, customer);
  await press(/^Write a Review/);
  await click('radio', '2 stars');
  await fill('Your review (optional)', 'I had a long wait.');
  await press('Submit Review');
  await follow('Your Reviews');

  await press(/^Edit your review/);
  expect(await find('radio', '2 stars')).toBeChecked();
  await click('radio', '4 stars');
  await press('Save Review');
  await seeIn('list', 'Your reviews', 'Edited');
  expect(await ok(api.visitor().get(`/api/salons/${salon.id}/reviews`))).toMatchObject([
    { rating: 4, comment: 'I had a long wait.' },
  ]);

  await press(/^Delete your review/);
  await press('Delete Review');
  await find('heading', 'No Reviews Yet');
  await seeIn('list', 'Visits to review', 'Gulmohar Hair Studio');
});

it('adds a gift card by its code, and shows it spent on the receipt', async () => {
  await grantPremium(api, salon);
  const { code } = await sellCard(salon, 300);
  await open('/profile/gift-cards', customer);
  await enter('Gift card code', code.toLowerCase());
  expect(await field('Your gift cards')).toHaveTextContent('₹300');

  const visit = await ok(salon.book(customer, '11:00'));
  const paid = { gift_card_code: code, gift_card_amount: 300, payments: [{ method: 'cash', amount: 200 }] };
  await ok(salon.owner.post(`/api/appointments/${visit.id}/checkout`, paid, { 'Idempotency-Key': 'once' }));
  await open(`/profile/appointments/${visit.id}`, customer);
  await seeIn('region', 'Receipt No. 1', 'Total, tax included₹500');
  await seeIn('region', 'Receipt No. 1', /gift card₹300/i);
  await open('/profile/gift-cards', customer);
  await eventually(async () => expect(await field('Your gift cards')).toHaveTextContent('₹0'));
});

it("shows the credit from a friend's first visit, and warns that closing the account loses it", async () => {
  await ok(salon.owner.put(`/api/salons/${salon.id}/referral-offer`, { reward: 150 }));
  const { code } = await ok(customer.get('/api/user/referrals'));
  const friend = await api.signIn('customer', { name: 'Tara Bhatt' });
  await ok(friend.put('/api/user/referrer', { code }));
  await settledVisit(salon, friend, '11:00', 'completed');

  await open('/profile/referrals', customer);
  await seeIn('region', 'Your Credit', 'Gulmohar Hair Studio₹150');
  await seeIn('region', 'Your Friends', 'Tara');

  await open('/profile/account', customer);
  await press('Close Account');
  await see('₹150 of referral credit at Gulmohar Hair Studio will be lost.');
});
