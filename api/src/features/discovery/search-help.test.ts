import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const ask = (path, query) => ok(api.visitor().get(`/api/salons${path}?${new URLSearchParams(query)}`));

beforeAll(async () => {
  await openSalon(api, { name: 'Gulmohar Studio', locality: 'Bandra West' });
  const kesar = await openSalon(api, { name: 'Kesar Rooms', city: 'Bangalore', locality: 'Jayanagar' });
  await ok(kesar.owner.delete(`/api/services/${kesar.haircut.id}`));
  await kesar.addService({ name: 'Full Hands', category: 'Mehndi', price: 900, duration: 60 });
  await kesar.addService({ name: 'Upper Lip', category: 'Threading', price: 40, duration: 10 });
  const hidden = await openSalon(api, { name: 'Gulmohar Annexe', locality: 'Bandra East' });
  await ok(hidden.admin.put(`/api/admin/salons/${hidden.id}/approval`, { approved: false }));
});

test.each([
  ['beauty parlour', ['Gulmohar Studio', 'Kesar Rooms']],
  ['parlur near me in bandra', ['Gulmohar Studio']],
  ['hair cut', ['Gulmohar Studio']],
  ['threading', ['Kesar Rooms']],
  ['eyebrows', ['Kesar Rooms']],
  ['Mehendi', ['Kesar Rooms']],
  ['henna bangalore', ['Kesar Rooms']],
  ['gulmhoar', ['Gulmohar Studio']],
  ['gulmohr', ['Gulmohar Studio']],
  ['kessar', ['Kesar Rooms']],
  ['thrading', ['Kesar Rooms']],
  ['jayanagor', ['Kesar Rooms']],
  ['gulmohar mehndi', []],
  ['anexe', []],
  ['tattoo', []],
])('a search for "%s" finds %j', async (search, names) => {
  expect((await ask('', { search })).map((salon) => salon.name)).toEqual(names);
});

test.each([
  [{ search: 'gulm' }, ['salon: Gulmohar Studio']],
  [{ search: 'gulm', city: 'bengaluru' }, []],
  [{ search: 'band' }, ['area: Bandra West']],
  [{ search: 'bomb' }, ['city: Mumbai']],
  [{ search: 'mehendi' }, ['service: Mehndi']],
  [{ search: 'kesra' }, ['salon: Kesar Rooms']],
  [{ search: ' ' }, []],
])('typing %j suggests %j', async (query, expected) => {
  expect((await ask('/suggestions', query)).map(({ kind, name }) => `${kind}: ${name}`)).toEqual(expected);
});

test('a closed day offers the nearest one with a free time', async () => {
  const query = { service: 'haircut', date: TUESDAY };
  expect(await ask('', query)).toEqual([]);
  expect(await ask('/alternatives', query)).toEqual([{ filter: 'date', date: WEDNESDAY, total: 1 }]);
});

test('an empty result offers only the filters whose removal finds something', async () => {
  expect(await ask('/alternatives', { city: 'Mumbai', service: 'mehndi', audience: 'women' })).toEqual([
    { filter: 'city', total: 1 },
    { filter: 'service', total: 1 },
  ]);
  expect(await ask('/alternatives', { service: 'haircut', date: WEDNESDAY, from: '21:00' })).toEqual([
    { filter: 'time', total: 1 },
  ]);
});

test("text that names a service shows that service's price and times, not the salon's cheapest", async () => {
  for (const query of [{ search: 'mehendi parlour' }, { search: 'mehdni', date: WEDNESDAY }]) {
    const [{ match }] = await ask('', query);
    expect(match).toMatchObject({ name: 'Full Hands', price: 900 });
    expect(match.slots).toHaveLength(3);
  }
  expect(await ask('', { search: 'mehndi', max_price: 100 })).toEqual([]);
});
