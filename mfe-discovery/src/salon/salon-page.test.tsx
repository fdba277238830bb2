import {
  click,
  fill,
  find,
  ok,
  openSalon,
  press,
  SALON_DETAILS,
  see,
  seeIn,
  seeNo,
  settledVisit,
  usePages,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('takes one review for a completed visit, and counts it in the rating', async () => {
  const comment = 'बहुत अच्छा <b>haircut</b>';
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  await settledVisit(salon, customer, '11:00', 'completed');
  await open(`/salon/${salon.id}`, customer);
  await click('tab', 'Reviews');
  await see('No Reviews Yet');

  await fill(/Your review/, 'Short');
  await press('Submit Review');
  await see('Please choose a rating from 1 to 5');
  await see('Review must be at least 10 characters');

  await click('radio', '4 stars');
  await fill(/Your review/, comment);
  await press('Submit Review');
  await seeIn('list', 'Reviews', comment);
  await find('img', 'Rated 4.0 out of 5, 1 review');
  await seeNo('button', 'Submit Review');

  await open(`/salon/${salon.id}?tab=reviews`);
  await seeIn('list', 'Rating breakdown', '4 stars: 1 review');
  await see(comment);
});

it('is a preview for its owner, and not found for others, until it is approved', async () => {
  const owner = await api.signIn('salon_owner');
  const { id } = await ok(owner.post('/api/salons', SALON_DETAILS));
  await open(`/salon/${id}`, owner);
  await see('Preview: this salon is not listed');
  expect(await find('button', 'Book Now')).toBeDisabled();

  await open(`/salon/${id}`);
  await find('heading', 'Salon Not Found');
});
