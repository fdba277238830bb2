import { enter, grantPremium, ok, openSalon, press, see, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('sells a gift card, and shows its code', async () => {
  const salon = await openSalon(api);
  await grantPremium(api, salon);
  await open('/dashboard/gift-cards', salon.owner);
  await press(/^Sell/);
  await enter('Amount (₹)', '300');
  await see('Gift card sold');

  const [card] = await ok(salon.owner.get(`/api/salons/${salon.id}/gift-cards`));
  expect(card).toMatchObject({ balance: 300 });
  await see(card.code);
});
