import { enter, fill, keys, ok, openSalon, see, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('saves the reward for a referral', async () => {
  const { id, owner } = await openSalon(api);
  await open('/dashboard/referrals', owner);
  await enter('Reward for each (₹)', '150');
  await see('Reward saved');
  expect(await ok(owner.get(`/api/salons/${id}/referral-offer`))).toMatchObject({ reward: 150 });
});

it('says when a reward cannot be saved', async () => {
  const { owner } = await openSalon(api);
  const network = await open('/dashboard/referrals', owner);
  await fill('Reward for each (₹)', '150');
  network.isDown = true;
  await keys('{Enter}');
  await see('We could not reach the server');
});
