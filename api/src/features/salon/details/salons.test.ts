import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { HOURS, openSalon, SALON_DETAILS } from '../../../testing/open-salon';
import { MONDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const NOT_THEIRS_TO_SET = {
  owner_id: 999,
  is_active: true,
  listing_status: 'approved',
  rating: 5,
  review_count: 80,
  images: ['a.png'],
};

test('a new salon is unlisted whatever its owner sends, and needs no set-up beyond a service', async () => {
  const owner = await api.signIn('salon_owner');
  const { status, body: salon } = await owner.post('/api/salons', { ...SALON_DETAILS, ...NOT_THEIRS_TO_SET });
  expect(status).toBe(201);
  expect(salon).toMatchObject({
    owner_id: owner.user.id,
    is_active: false,
    rating: 0,
    review_count: 0,
    images: [],
    auto_confirm: false,
  });
  for (const path of ['/api/my-salons', '/api/salons/owner'])
    expect(await ok(owner.get(path))).toMatchObject([salon]);

  const service = await ok(
    owner.post('/api/services', { salon_id: salon.id, name: 'Trim', price: 200, duration: 30 }),
  );
  await ok((await api.signIn('admin')).put(`/api/admin/salons/${salon.id}/approval`, { approved: true }));
  const path = `/api/salons/${salon.id}/availability?service_id=${service.id}&date=${TUESDAY}`;
  expect((await ok(api.visitor().get(path))).slots).toHaveLength(20);
});

test('an unlisted salon is there only for its owner and admins, and takes no bookings', async () => {
  const salon = await openSalon(api);
  await api.db('salons').where('id', salon.id).update({ listing_status: 'pending' });
  const customer = await api.signIn('customer');
  const callers = [api.visitor(), customer, await api.signIn('salon_owner'), salon.owner, salon.admin];

  const question = `service_id=${salon.haircut.id}&date=${WEDNESDAY}`;
  for (const part of [
    '',
    '/services',
    '/staff',
    '/reviews',
    '/exceptions',
    `/availability?${question}`,
    `/availability/days?${question}`,
  ]) {
    const answers = await Promise.all(callers.map((caller) => caller.get(`/api/salons/${salon.id}${part}`)));
    expect(
      answers.map(({ status }) => status),
      part,
    ).toEqual([404, 404, 404, 200, 200]);
  }
  expect((await salon.book(customer, '11:00')).status).toBe(404);
});

test('an owner changes the fields they send and no others', async () => {
  const { id, owner } = await openSalon(api, {
    email: 'hello@gulmohar.example',
    amenities: ['wifi'],
    auto_confirm: true,
  });
  const path = `/api/salons/${id}`;
  const before = await ok(owner.get(path));

  expect(await ok(owner.put(path, {}))).toEqual(before);
  expect(await ok(owner.put(path))).toEqual(before);
  expect(await ok(owner.put(path, { ...NOT_THEIRS_TO_SET, is_active: false }))).toEqual(before);
  expect(await ok(owner.put(path, before))).toEqual(before);
  expect(await ok(owner.put(path, { name: 'Kesar', email: '' }))).toEqual({
    ...before,
    name: 'Kesar',
    email: null,
  });
  expect(await ok(api.visitor().get('/api/salons?search=kesar'))).toMatchObject([{ id }]);
});

test('details are taken as people type them', async () => {
  const typed = {
    name: '  </script><b>x  ब्यूटी 💇 ',
    city: 'bombay',
    phone: '+91 (0) 98765 43210',
    pin_code: '४०० ०५०',
    website: 'gulmohar.example',
    categories: ['nails', 'Nail', 'Tattoo'],
  };
  const { id } = await openSalon(api, typed);
  expect(await ok(api.visitor().get(`/api/salons/${id}`))).toMatchObject({
    name: '</script><b>x ब्यूटी 💇',
    city: 'Mumbai',
    phone: '+919876543210',
    phone_display: '98765 43210',
    pin_code: '400050',
    website: 'https://gulmohar.example',
    categories: ['Nail', 'Tattoo'],
    all_categories: ['Nail', 'Tattoo', 'Hair'],
  });
});

test('the longest text that is allowed can be stored, in any script', async () => {
  for (const letter of ['ज', 'ﷺ', 'İ']) {
    const longest = { name: 100, city: 60, address: 200, locality: 80, description: 2000 };
    const details = Object.fromEntries(
      Object.entries(longest).map(([field, max]) => [field, letter.repeat(max)]),
    );
    const { id, owner } = await openSalon(api, details);
    expect((await ok(owner.get(`/api/salons/${id}`))).name).toBe(details.name);
  }
});

test('Open Now follows the hours, the day off and closures', async () => {
  const { id, owner } = await openSalon(api);
  async function isOpenAt(day, time) {
    api.setTime(day, time);
    return (await ok(api.visitor().get(`/api/salons/${id}`))).open_now;
  }
  await ok(owner.put(`/api/salons/${id}/exceptions/${WEDNESDAY}`, { isOpen: false }));

  for (const time of ['10:00', '19:59']) expect(await isOpenAt(MONDAY, time)).toBe(true);
  for (const time of ['09:59', '20:00']) expect(await isOpenAt(MONDAY, time)).toBe(false);
  for (const day of [TUESDAY, WEDNESDAY]) expect(await isOpenAt(day, '12:00')).toBe(false);
});

test.each([
  ['name', { name: 'Om' }, 'Salon name must be at least 3 characters long'],
  ['name', { name: null }, 'Salon name must be at least 3 characters long'],
  ['name', { name: 'x'.repeat(101) }],
  ['city', { city: ' ' }, 'City is required'],
  ['address', { address: 'Here' }, 'Address must be at least 5 characters long'],
  ['phone', { phone: '123' }, 'Phone number is required'],
  ['phone', { phone: 'ask at the desk' }],
  ['description', { description: 'Nice' }, 'Description must be at least 10 characters long'],
  ['email', { email: 'hello' }, 'Invalid email address'],
  ['website', { website: 'javascript:alert(1)' }],
  ['pin_code', { pin_code: '4000' }],
  ['latitude', { latitude: 91 }],
  ['categories', { categories: 'Hair' }],
  ['booking_window_days', { booking_window_days: 366 }],
  ['auto_confirm', { auto_confirm: 'yes' }],
  ['business_hours.sunday', { business_hours: { ...HOURS, sunday: undefined } }],
  [
    'business_hours.monday.close',
    { business_hours: { ...HOURS, monday: { isOpen: true, open: '20:00', close: '10:00' } } },
  ],
])(
  'a bad %s is refused by name and stores nothing (%#)',
  async (field, fields, message = expect.any(String)) => {
    const owner = await api.signIn('salon_owner');
    const salon = await ok(owner.post('/api/salons', SALON_DETAILS));
    const details = { ...SALON_DETAILS, locality: 'Changed', ...fields };

    for (const answer of [
      await owner.post('/api/salons', details),
      await owner.put(`/api/salons/${salon.id}`, details),
    ]) {
      expect([answer.status, answer.body.errors]).toEqual([400, { [field]: message }]);
    }
    expect(await ok(owner.get('/api/my-salons'))).toMatchObject([salon]);
  },
);

test('a location has both of its numbers or neither', async () => {
  const owner = await api.signIn('salon_owner');
  const half = await owner.post('/api/salons', { ...SALON_DETAILS, latitude: 19.06 });
  expect(half.body.errors).toEqual({ longitude: 'Give both a latitude and a longitude, or neither' });

  const { id } = await ok(owner.post('/api/salons', { ...SALON_DETAILS, latitude: 0, longitude: 72.83 }));
  const change = async (fields) => (await owner.put(`/api/salons/${id}`, fields)).status;
  expect(await change({ latitude: null })).toBe(400);
  expect(await change({ latitude: 19.07 })).toBe(200);
  expect(await change({ latitude: null, longitude: null })).toBe(200);
  expect(await change({ longitude: 72.83 })).toBe(400);
});
