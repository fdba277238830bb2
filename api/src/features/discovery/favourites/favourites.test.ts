import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const idsOf = (customer) => ok(customer.get('/api/favorites/ids'));

test('a customer keeps their own favourites, newest first, however often they tap', async () => {
  const [first, second] = [await openSalon(api), await openSalon(api, { name: 'Kesar Spa' })];
  const [asha, bela] = [await api.signIn('customer'), await api.signIn('customer')];
  await Promise.all([1, 2, 3].map(() => ok(asha.put(`/api/favorites/${first.id}`))));
  await ok(asha.put(`/api/favorites/${second.id}`));
  await ok(bela.delete(`/api/favorites/${second.id}`));

  const { body, headers } = await asha.get('/api/favorites?per_page=1');
  expect([body, headers.get('X-Total-Count')]).toMatchObject([[{ id: second.id, name: 'Kesar Spa' }], '2']);
  expect([await idsOf(asha), await idsOf(bela)]).toEqual([[second.id, first.id], []]);

  await ok(asha.delete(`/api/favorites/${second.id}`));
  expect(await idsOf(asha)).toEqual([first.id]);
});

test('an unlisted salon drops out of the favourites until it is listed again', async () => {
  const { id } = await openSalon(api);
  const asha = await api.signIn('customer');
  const setListing = (listing_status) => api.db('salons').where({ id }).update({ listing_status });
  await ok(asha.put(`/api/favorites/${id}`));

  await setListing('suspended');
  expect([await idsOf(asha), await ok(asha.get('/api/favorites'))]).toEqual([[], []]);
  expect((await asha.put(`/api/favorites/${id}`)).status).toBe(404);
  await setListing('approved');
  expect(await idsOf(asha)).toEqual([id]);
});
