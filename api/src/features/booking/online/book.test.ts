import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const customer = (details) => api.signIn('customer', details);
const visitsAt = (salon) => api.db('appointments').where('salon_id', salon.id);
const TAKEN = { status: 409, body: { code: 'time_unavailable', errors: { date: expect.any(String) } } };
const MANICURE = { name: 'Manicure', category: 'Manicure', price: 300, duration: 45 };

test('a customer books a free time and the owner confirms it', async () => {
  const salon = await openSalon(api);
  const asha = await customer({ name: 'Asha Rao' });

  const booked = await salon.book(asha, '11:00', { status: 'confirmed', customer_id: 999 });
  expect(booked.status).toBe(201);
  expect(booked.body).toMatchObject({
    status: 'pending',
    source: 'online',
    customer_id: asha.user.id,
    client_name: 'Asha Rao',
    date: at(WEDNESDAY, '11:00'),
    ends_at: at(WEDNESDAY, '12:00'),
    total_price: 500,
    items: [
      { service_id: salon.haircut.id, name: 'Haircut', price: 500, duration: 60, staff_id: salon.member.id },
    ],
  });

  await ok(salon.owner.put(`/api/appointments/${booked.body.id}/status`, { status: 'confirmed' }));
  expect(await ok(asha.get('/api/appointments/customer'))).toMatchObject([{ status: 'confirmed' }]);
  expect(await salon.times()).not.toContain('11:00');
});

test('a salon that confirms automatically confirms at once', async () => {
  const salon = await openSalon(api, { auto_confirm: true });
  expect((await ok(salon.book(await customer(), '11:00'))).status).toBe('confirmed');
});

test('a pending visit holds its time, also against a page that loaded its times earlier', async () => {
  const salon = await openSalon(api);
  expect(await salon.times()).toEqual(expect.arrayContaining(['10:30', '11:00', '11:30']));
  await ok(salon.book(await customer(), '11:00'));

  const latecomer = await customer();
  for (const time of ['10:30', '11:00', '11:30'])
    expect(await salon.book(latecomer, time)).toMatchObject(TAKEN);
  expect((await salon.times()).slice(0, 2)).toEqual(['10:00', '12:00']);
  expect(await visitsAt(salon)).toHaveLength(1);
});

test('a time that is not on offer cannot be asked for directly', async () => {
  const salon = await openSalon(api);
  const asha = await customer();
  const dates = [
    ...['09:30', '10:15', '12:30', '13:00', '19:30', '20:00'].map((time) => at(WEDNESDAY, time)),
    `${WEDNESDAY}T11:00:30+05:30`,
    at(TUESDAY, '11:00'),
    at('2030-01-06', '11:00'),
    at('2030-02-07', '11:00'),
  ];
  for (const date of dates) expect(await salon.book(asha, '11:00', { date }), date).toMatchObject(TAKEN);
  expect((await salon.book(asha, '19:00')).status).toBe(201);
});

test('a customer in another zone books the same instant', async () => {
  const salon = await openSalon(api);
  const visit = await ok(salon.book(await customer(), '10:00', { date: `${TUESDAY}T23:30-05:00` }));
  expect(visit.date).toBe(`${WEDNESDAY}T04:30:00.000Z`);
});

test('clean-up keeps the member busy without lengthening the visit', async () => {
  const salon = await openSalon(api);
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { cleanup_minutes: 15 }));
  const visit = await ok(salon.book(await customer(), '10:00'));
  expect(visit.ends_at).toBe(at(WEDNESDAY, '11:00'));
  expect(JSON.stringify(visit)).not.toMatch(/cleanup|held/);

  const next = await customer();
  expect(await salon.book(next, '11:00')).toMatchObject(TAKEN);
  expect((await salon.book(next, '11:30')).status).toBe(201);
});

test('two services that different members do are one visit, booked whole or not at all', async () => {
  const salon = await openSalon(api);
  const manicure = await salon.addService(MANICURE);
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { service_ids: [salon.haircut.id] }));
  const tara = await salon.addMember({ name: 'Tara', service_ids: [manicure.id] });
  const both = { service_id: undefined, service_ids: [salon.haircut.id, manicure.id] };

  expect(await ok(salon.book(await customer(), '10:00', both))).toMatchObject({
    ends_at: at(WEDNESDAY, '11:45'),
    total_price: 800,
    items: [
      { name: 'Haircut', staff_id: salon.member.id, starts_at: at(WEDNESDAY, '10:00') },
      { name: 'Manicure', staff_id: tara.id, starts_at: at(WEDNESDAY, '11:00') },
    ],
  });

  await ok(salon.book(await customer(), '16:00', { service_id: manicure.id }));
  expect(await salon.book(await customer(), '15:00', both)).toMatchObject(TAKEN);
  expect(await salon.times()).toContain('15:00');
  expect(await visitsAt(salon)).toHaveLength(2);
});

test('a customer gets the member, or the woman or man, they asked for, and the wish is kept', async () => {
  const salon = await openSalon(api);
  const kabir = await salon.addMember({ name: 'Kabir', gender: 'man' });

  expect(await ok(salon.book(await customer(), '10:00', { staff_id: kabir.id }))).toMatchObject({
    wanted_staff_id: kabir.id,
    items: [{ staff_name: 'Kabir' }],
  });
  expect(await ok(salon.book(await customer(), '11:00', { staff_gender: 'man' }))).toMatchObject({
    wanted_gender: 'man',
    items: [{ staff_name: 'Kabir' }],
  });
  expect(await salon.book(await customer(), '10:00', { staff_id: kabir.id })).toMatchObject(TAKEN);
  expect(await salon.book(await customer(), '15:00', { staff_gender: 'woman' })).toMatchObject(TAKEN);
});

test('a request sent again with its Idempotency-Key returns the same visit', async () => {
  const salon = await openSalon(api);
  const [asha, bela] = [await customer(), await customer()];
  const key = { 'Idempotency-Key': 'form-1' };

  const first = await ok(salon.book(asha, '11:00', {}, key));
  expect(await ok(salon.book(asha, '11:00', {}, key))).toEqual(first);
  expect(await salon.book(asha, '15:00', {}, key)).toMatchObject({
    status: 409,
    body: { code: 'idempotency_key_reused' },
  });
  expect(await ok(salon.book(bela, '15:00', {}, key))).toMatchObject({ customer_id: bela.user.id });
  expect(await visitsAt(salon)).toHaveLength(2);
});

test('a customer is told of a changed price before anything is booked, and can then confirm', async () => {
  const salon = await openSalon(api);
  const asha = await customer();
  const key = { 'Idempotency-Key': 'form-1' };
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { price: 1700 }));

  expect(await salon.book(asha, '11:00', { expected_total: 500 }, key)).toMatchObject({
    status: 409,
    body: { code: 'price_changed', message: expect.stringContaining('₹1,700') },
  });
  expect(await visitsAt(salon)).toEqual([]);
  expect((await ok(salon.book(asha, '11:00', { expected_total: 1700 }, key))).total_price).toBe(1700);
});

test('a visit keeps what it was quoted when the service, the member and the cut-off change or go', async () => {
  const salon = await openSalon(api);
  const { owner, haircut, member } = salon;
  const asha = await customer();
  const visit = await ok(salon.book(asha, '11:00'));

  await ok(
    owner.put(`/api/services/${haircut.id}`, { name: 'Restyle', price: 700, duration: 90, price_from: true }),
  );
  expect(await salon.times()).not.toContain('10:00');
  await ok(owner.put(`/api/salons/${salon.id}`, { cancel_cutoff_minutes: 600 }));
  await ok(owner.delete(`/api/services/${haircut.id}`));
  await ok(owner.delete(`/api/staff/${member.id}`));
  expect(await ok(asha.get(`/api/appointments/${visit.id}`))).toMatchObject(visit);
});

test('a total says so when one of its prices is a from-price', async () => {
  const salon = await openSalon(api);
  const colour = await salon.addService({ name: 'Colour', price: 2000, duration: 60, price_from: true });
  const visit = await ok(
    salon.book(await customer(), '10:00', { service_ids: [salon.haircut.id, colour.id] }),
  );
  expect(visit).toMatchObject({ total_price: 2500, price_from: true });
});

test('a name in Devanagari and a note with an emoji reach the salon unchanged, with the phone', async () => {
  const salon = await openSalon(api);
  const note = 'Short, "like last time" 💇🏽‍♀️\nधन्यवाद';
  const visit = await ok(
    salon.book(await customer({ name: 'आशा राव', phone: '+919876543210' }), '11:00', { note }),
  );
  expect(await ok(salon.owner.get(`/api/appointments/${visit.id}`))).toMatchObject({
    client_name: 'आशा राव',
    client_phone: '+919876543210',
    note,
  });
});

test('a customer cannot be in two chairs at once, but can book for somebody else', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const asha = await customer({ name: 'Asha Rao' });
  const OVERLAP = { status: 409, body: { code: 'overlapping_visit' } };
  await ok(salon.book(asha, '11:00'));

  expect(await other.book(asha, '11:30')).toMatchObject(OVERLAP);
  expect(await other.book(asha, '11:30', { for_name: ' asha  RAO' })).toMatchObject(OVERLAP);
  await ok(other.book(asha, '10:00'));
  expect(await ok(other.book(asha, '11:30', { for_name: 'Mira' }))).toMatchObject({ client_name: 'Mira' });
  expect(await salon.book(asha, '12:00', { for_name: 'mira' })).toMatchObject(OVERLAP);
  expect(await api.db('clients').where('salon_id', other.id).orderBy('id').pluck('name')).toEqual([
    'Asha Rao',
    'Mira',
  ]);
});

test('a customer has at most five upcoming visits at a salon', async () => {
  const salon = await openSalon(api);
  const asha = await customer();
  const visits = [];
  for (const time of ['10:00', '11:00', '12:00', '14:00', '15:00'])
    visits.push(await ok(salon.book(asha, time)));
  expect(await salon.book(asha, '16:00')).toMatchObject({ status: 409, body: { code: 'too_many_visits' } });
  await ok((await openSalon(api)).book(asha, '16:00'));

  await ok(asha.put(`/api/appointments/${visits[4].id}/status`, { status: 'cancelled' }));
  await ok(salon.book(asha, '17:00'));
  api.setTime(WEDNESDAY, '10:00');
  await ok(salon.book(asha, '11:00', { date: at(THURSDAY, '11:00') }));
});

test('only a signed-in customer books', async () => {
  const salon = await openSalon(api);
  expect((await salon.book(api.visitor(), '11:00')).status).toBe(401);
  expect(await salon.book(salon.owner, '11:00')).toMatchObject({
    status: 403,
    body: { message: 'Only customers can book appointments' },
  });
});

test('a bad booking is refused by field and stores nothing', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const asha = await customer();
  const cases = [
    [{ service_id: undefined }, { service_id: 'Please select a service' }],
    [{ service_id: null }, { service_id: 'Please select a service' }],
    [{ service_ids: [] }, { service_ids: 'Please select a service' }],
    [{ date: undefined }, { date: 'Please select a date' }],
    ...[
      ['salon_id', 'first'],
      ['service_id', other.haircut.id],
      ['service_ids', Array(7).fill(salon.haircut.id)],
      ['service_ids', [salon.haircut.id, other.haircut.id]],
      ['staff_id', other.member.id],
      ['staff_gender', 'any'],
      ['date', `${WEDNESDAY}T11:00:00`],
      ['date', MONDAY],
      ['date', '2030-02-30T11:00:00Z'],
      ['date', Date.parse(at(WEDNESDAY, '11:00'))],
      ['note', 'x'.repeat(501)],
    ].map(([field, value]) => [{ [field]: value }, { [field]: expect.any(String) }]),
  ];
  for (const [fields, errors] of cases) {
    expect(await salon.book(asha, '11:00', fields), JSON.stringify(fields)).toMatchObject({
      status: 400,
      body: { errors },
    });
  }
  expect((await salon.book(asha, '11:00', { salon_id: 404_404 })).status).toBe(404);
  expect(await visitsAt(salon)).toEqual([]);
  expect(await api.db('clients').where('salon_id', salon.id)).toEqual([]);
});
