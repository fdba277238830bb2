import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const place = (slug) => api.visitor().get(`/api/cities/${encodeURIComponent(slug)}`);
const sitemap = () => ok(api.visitor().get('/api/sitemap'));

test('a city names the services that search finds there, each at its lowest price', async () => {
  const { addService, owner } = await openSalon(api, { city: 'Pune' });
  const add = (category, price) =>
    addService({ name: `${category} at ${price}`, category, price, duration: 30 });
  await add('Haircut', 300);
  await add('Bridal', 9000);
  await add('Tattoos', 2000);
  await ok(owner.delete(`/api/services/${(await add('Facial', 900)).id}`));
  await (await openSalon(api, { city: 'Nashik' })).addService({
    name: 'Trim',
    category: 'Haircut',
    price: 100,
    duration: 30,
  });

  expect((await ok(place('pune'))).services).toEqual([
    { name: 'Haircut', lowest_price: 300 },
    { name: 'Makeup', lowest_price: 9000 },
    { name: 'Bridal', lowest_price: 9000 },
  ]);
  expect(await ok(api.visitor().get('/api/salons?city=pune&service=makeup'))).toHaveLength(1);
});

test.each([
  ['Delhi', 'new-delhi'],
  ['Navi Mumbai', 'navi-mumbai'],
  ['Hubli-Dharwad', 'hubli-dharwad'],
  ['St. Thomas Mount', 'st-thomas-mount'],
  ['वाराणसी', 'वाराणसी'],
])('%s is found as %s', async (city, slug) => {
  await openSalon(api, { city });
  expect((await ok(place(slug))).city).toBe(city);
});

test('a salon that is no longer listed leaves the sitemap, and takes its city along', async () => {
  const { id, owner } = await openSalon(api, { city: 'Shimla' });
  const listed = await sitemap();
  expect(listed.salon_ids).toContain(id);
  expect(listed.places).toContainEqual({
    city: 'Shimla',
    services: [{ name: 'Haircut', lowest_price: 500 }],
  });

  await ok(owner.post(`/api/salons/${id}/close`, {}));
  const closed = await sitemap();
  expect(closed.salon_ids).not.toContain(id);
  expect(closed.places.map(({ city }) => city)).not.toContain('Shimla');
  expect((await place('shimla')).status).toBe(404);
});
