import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';
import { addressNameOf } from './names';

const api = useTestApi();

const addressOf = ({ id, owner }) => ok(owner.get(`/api/salons/${id}/address`));
const change = ({ id, owner }, name) => owner.put(`/api/salons/${id}/address`, { name });
const find = (name) => api.visitor().get(`/api/addresses/${encodeURIComponent(name)}`);

test.each([
  ['Asha’s Hair & Spa', 'ashas-hair-spa'],
  ['Café Élan 💅', 'cafe-elan'],
  ['गुलमोहर ब्यूटी पार्लर', 'gulmohar-beauty-parlour'],
  ['श्री गणेश हेअर सलून', 'shri-ganesh-hair-salon'],
  ['चंपा कमला स्पा २४', 'champa-kamla-spa-24'],
  ['ज़ोया मित्र', 'zoya-mitra'],
])('%s is spelt %s', (name, address) => {
  expect(addressNameOf(name)).toBe(address);
});

test('namesakes get their locality, their city and then a number', async () => {
  const names = [];
  for (let count = 0; count < 4; count++)
    names.push((await addressOf(await openSalon(api, { name: 'रूप सलून', locality: 'Bandra West' }))).name);
  expect(names).toEqual([
    'rup-salon',
    'rup-salon-bandra-west',
    'rup-salon-mumbai',
    expect.stringMatching(/^rup-salon-\d+$/),
  ]);
});

test.each([
  ['✂️ ✂️ ✂️', 'salon'],
  ['Nikhaar', 'nikhaar-salon'],
  ['The Very Grand Imperial Unisex Salon and Academy', 'the-very-grand-imperial'],
])('a salon called %s gets %s', async (name, address) => {
  expect((await addressOf(await openSalon(api, { name }))).name).toBe(address);
});

test('an earlier address keeps working, stays with its salon, and can be taken up again', async () => {
  const [salon, other] = [await openSalon(api, { name: 'Mogra' }), await openSalon(api)];
  expect(await ok(change(salon, ' @Mogra  Hair '))).toEqual({ name: 'mogra-hair', earlier: ['mogra'] });
  for (const name of ['mogra', 'Mogra-Hair']) expect((await find(name)).body.path).toBe(`/salon/${salon.id}`);

  const before = await addressOf(other);
  expect(await change(other, 'mogra')).toMatchObject({ status: 409, body: { code: 'address_taken' } });
  expect(await addressOf(other)).toEqual(before);

  await ok(change(salon, 'https://example.com/@mogra/poster'));
  expect(await addressOf(salon)).toEqual({ name: 'mogra', earlier: ['mogra-hair'] });
});

test('of two salons that ask for one name at once, one gets it', async () => {
  const salons = [await openSalon(api), await openSalon(api)];
  const answers = await Promise.all(salons.map((salon) => change(salon, 'wanted')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a name that is too short, too long or reserved is refused, and so is an eleventh', async () => {
  const salon = await openSalon(api);
  for (const name of ['a-', '!!!', 'x'.repeat(41), 'Admin'])
    expect((await change(salon, name)).body.errors, name).toHaveProperty('name');
  for (let count = 2; count <= 10; count++) await ok(change(salon, `try-${count}`));
  expect((await change(salon, 'try-11')).body.code).toBe('too_many');
  expect((await change(salon, 'try-2')).status).toBe(200);
});

test("a closed salon's address leads nowhere, and one without an address gets one", async () => {
  const salon = await openSalon(api, { name: 'Juhi' });
  await api.db('salon_addresses').delete().where('salon_id', salon.id);
  expect((await addressOf(salon)).name).toBe('juhi');
  expect((await find('juhi')).status).toBe(200);
  await ok(
    salon.admin.put(`/api/admin/salons/${salon.id}/approval`, { approved: false, reason: 'It has shut' }),
  );
  expect((await find('juhi')).status).toBe(404);
});

test("a booking counts for the salon's own link that brought it, unless it is cancelled or old", async () => {
  const salon = await openSalon(api);
  async function book(time, mark) {
    const customer = await api.signIn('customer');
    return ok(salon.book(customer, time, {}, { Cookie: `${customer.cookie}; nikhaar_found=${mark}` }));
  }
  const settle = ({ id }, status) => ok(salon.owner.put(`/api/appointments/${id}/status`, { status }));
  const counts = async () =>
    (await ok(salon.owner.get(`/api/salons/${salon.id}/ways-found`))).filter(({ booked }) => booked);

  const came = await book('10:00', `${salon.id}.poster`);
  await book('11:00', `${salon.id}.poster`);
  await book('12:00', `${salon.id}.google`);
  await book('14:00', `${salon.id + 1}.poster`);
  await book('15:00', `${salon.id}.pigeon`);
  await settle(await book('16:00', `${salon.id}.instagram`), 'cancelled');
  await settle(came, 'confirmed');
  api.setTime(WEDNESDAY, '11:00');
  await settle(came, 'completed');

  expect(await counts()).toEqual([
    { way: 'poster', booked: 2, completed: 1 },
    { way: 'google', booked: 1, completed: 0 },
    { way: null, booked: 2, completed: 0 },
  ]);
  api.setTime('2030-04-08', '09:00');
  expect(await counts()).toEqual([]);
});
