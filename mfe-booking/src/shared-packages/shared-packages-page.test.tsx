import { ok, openTill, paid, see, seeIn, seeNo, sellPackage, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

it('shows a visitor what is left behind a link, a relative only the balance, and nothing once the link is renewed', async () => {
  const salon = await openTill(api);
  const linkOf = async ({ id }, body = {}) =>
    `/packages/${(await ok(salon.post(`clients/${id}/packages-link`, body))).token}`;
  const wallet = await sellPackage(salon, 'wallet');
  await ok(
    salon.sell({ client_id: salon.client.id, lines: [salon.cut({ price: 1200 })], ...paid('wallet', 1200) }),
  );
  const sister = await ok(salon.post(`salons/${salon.id}/clients`, { name: 'Sana Khan' }));
  await ok(salon.owner.put(`/api/client-packages/${wallet.id}`, { shared_with: [sister.id] }));

  const link = await linkOf(salon.client);
  await open(link);
  await seeIn('region', 'Gold wallet', /₹10,800 left.*Used.*−₹1,200Bought.*\+₹12,000/);
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex');

  await open(await linkOf(sister));
  await seeIn('region', 'Gold wallet', /₹10,800 left.*Shared by Zoya Khan/);
  await seeNo('list', 'History');

  await linkOf(salon.client, { renew: true });
  await open(link);
  await see('This link leads to no packages');
});
