import { POPULAR_SERVICE_NAMES, weekOf } from '@nikhaar/contract';
import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { reviewedVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const search = (query) => api.visitor().get(`/api/salons?${new URLSearchParams(query)}`);

/** The initials of the salons found, in order. */
const found = async (query) => (await ok(search(query))).map(({ name }) => name[0].toUpperCase()).join('');

const opensAt = (open) => weekOf(() => ({ isOpen: true, open, close: '20:00' }));

// Each also has the ₹500 haircut.
const SALONS = [
  {
    details: {
      name: 'amaltas Café & Spa',
      city: ' bangalore ',
      locality: 'Indiranagar',
      latitude: 12.97,
      longitude: 77.64,
      business_hours: opensAt('15:00'),
    },
    menu: [
      { name: 'Hot Stone', category: 'massage', price: 2500 },
      { name: 'Champi', category: 'Massage', price: 300, audience: 'men' },
      { name: 'Body Polish', category: 'Spa', price: 1800 },
    ],
    stars: [4, 4],
  },
  {
    details: {
      name: 'Bela 100% Nails 💅',
      city: 'BENGALURU',
      latitude: 13.0,
      longitude: 77.57,
      business_hours: opensAt('12:00'),
    },
    menu: [
      { name: 'Gel Polish', category: 'Manicure', price: 400 },
      { name: 'Lash Lift', category: 'Eyelashes', price: 1400 },
      { name: 'Aroma', category: 'Massage', price: 1500, audience: 'women' },
    ],
    stars: [5],
  },
  {
    details: { name: 'Chandni ब्यूटी पार्लर', city: 'New  Delhi', address: '5 Janpath', categories: ['nail'] },
    menu: [
      { name: 'Dulhan', category: 'Bridal', price: 9000 },
      { name: 'Henna', category: 'Hair Colouring', price: 450 },
      { name: 'Gold Glow', category: 'Facials', price: 900 },
    ],
    stars: [3, 4, 4],
  },
];

beforeAll(async () => {
  for (const { details, menu, stars } of SALONS) {
    const salon = await openSalon(api, details);
    for (const service of menu) await salon.addService({ duration: 30, ...service });
    for (const [index, rating] of stars.entries())
      await reviewedVisit(api, salon, `${15 + index}:00`, rating);
    const gone = await salon.addService({ name: 'Withdrawn', category: 'Waxing', price: 10, duration: 30 });
    await ok(salon.owner.delete(`/api/services/${gone.id}`));
  }
  const owner = await api.signIn('salon_owner');
  await ok(owner.post('/api/salons', { ...SALON_DETAILS, name: 'Unlisted Spa', city: 'Pune' }));
});

test('the cities are those with a listed salon, each under one name', async () => {
  expect(await ok(api.visitor().get('/api/cities'))).toEqual(['Bengaluru', 'Delhi']);
});

test.each([
  [{}, 'BAC'],
  [{ city: '', service: ' ', search: '' }, 'BAC'],
  [{ city: 'all', service: 'All', category: 'all' }, 'BAC'],
  [{ city: 'Bangalore' }, 'BA'],
  [{ city: ' bengaluru ' }, 'BA'],
  [{ city: 'new delhi' }, 'C'],
  [{ city: 'Pune' }, ''],
  [{ city: 'Beng' }, ''],
  [{ category: 'Hair' }, 'BAC'],
  [{ category: 'NAI' }, 'BC'],
  [{ category: 'Makeup', city: 'Delhi' }, 'C'],
  [{ service: 'massage therapy' }, 'BA'],
  [{ service: 'SKIN CARE' }, 'C'],
  [{ service: 'Makeup' }, 'C'],
  [{ service: 'Hair Coloring' }, 'C'],
  [{ service: 'Nail Care' }, 'B'],
  [{ service: 'Waxing' }, ''],
  [{ service: 'Tattoo' }, ''],
  [{ service: 'Massage', max_price: 300 }, 'A'],
  [{ service: 'Massage', max_price: 2000, audience: 'women' }, 'B'],
  [{ service: 'Massage', audience: 'children' }, 'A'],
  [{ max_price: 0 }, ''],
  [{ search: 'AMALTAS cafe' }, 'A'],
  [{ search: 'janpath' }, 'C'],
  [{ search: 'indiranagar, bangalore' }, 'A'],
  [{ search: 'polish' }, 'BA'],
  [{ search: 'hair colouring' }, 'C'],
  [{ search: 'coloring' }, 'C'],
  [{ search: 'withdrawn' }, ''],
  [{ search: 'unlisted' }, ''],
  [{ search: 'ब्यूटी' }, 'BAC'],
  [{ search: 'चांदनी' }, 'C'],
  [{ search: '💅' }, 'B'],
  [{ search: '💇' }, ''],
  [{ search: '%' }, 'B'],
  [{ search: 'b_la' }, ''],
  [{ search: '\\' }, ''],
  [{ search: '!' }, ''],
  [{ search: "?'" }, ''],
  [{ category: '%' }, ''],
])('filtering by %j finds "%s"', async (query, initials) => {
  expect(await found(query)).toBe(initials);
});

test('every card on the home page leads to a salon that offers it', async () => {
  for (const service of POPULAR_SERVICE_NAMES) expect(await found({ service }), service).not.toBe('');
});

test.each([
  [{ sort: 'rating', order: 'asc' }, 'CAB'],
  [{ sort: 'name' }, 'ABC'],
  [{ sort: 'name', order: 'desc' }, 'CBA'],
  [{ sort: 'reviews' }, 'CAB'],
  [{ sort: 'price' }, 'ABC'],
  [{ sort: 'price', order: 'desc' }, 'CBA'],
  [{ sort: 'price', service: 'Massage', audience: 'women' }, 'BA'],
  [{ sort: 'soonest' }, 'CBA'],
  [{ sort: 'distance', near: '12.96,77.65' }, 'ABC'],
  [{ sort: 'distance', near: '12.96,77.65', order: 'desc' }, 'BAC'],
])('sorting by %j gives "%s"', async (query, initials) => {
  expect(await found(query)).toBe(initials);
});

test('a salon that has a place says how far away it is', async () => {
  const salons = await ok(search({ near: '13.97,77.64', sort: 'name' }));
  expect(salons.map(({ distance_km }) => distance_km && Math.round(distance_km))).toEqual([
    111,
    108,
    undefined,
  ]);
});

test.each(['name', 'price'])(
  'a visitor pages through salons by %s, and is told how many there are',
  async (sort) => {
    for (const [page, initials] of [
      [1, 'AB'],
      [2, 'C'],
      [3, ''],
    ]) {
      const query = { sort, page, per_page: 2 };
      expect([await found(query), (await search(query)).headers.get('X-Total-Count')]).toEqual([
        initials,
        '3',
      ]);
    }
  },
);

test.each([
  ['sort', { sort: 'cheapest' }],
  ['order', { order: 'up' }],
  ['page', { page: 0 }],
  ['per_page', { per_page: 101 }],
  ['date', { date: 'tomorrow' }],
  ['from', { from: '25:00' }],
  ['max_price', { max_price: 'cheap' }],
  ['audience', { audience: 'pets' }],
  ['near', { near: '91,0' }],
  ['near', { sort: 'distance' }],
  ['city', 'city=Pune&city=Delhi'],
])('a bad %s is refused: %j', async (field, query) => {
  expect(await search(query)).toMatchObject({
    status: 400,
    body: { errors: { [field]: expect.any(String) } },
  });
});
