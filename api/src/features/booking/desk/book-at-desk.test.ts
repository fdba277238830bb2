import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { at, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();

test('at 11:10 a walk-in for 11:10 needs only a name, is confirmed, and holds the time', async () => {
  const desk = await openDesk(api);
  api.setTime(WEDNESDAY, '11:10');

  const { status, body } = await desk.walkIn('11:10', { date: `${WEDNESDAY}T11:10:42+05:30` });
  expect(status).toBe(201);
  expect(body).toMatchObject({
    status: 'confirmed',
    source: 'walk_in',
    customer_id: null,
    date: at(WEDNESDAY, '11:10'),
    ends_at: at(WEDNESDAY, '12:10'),
    items: [{ staff_id: desk.member.id, price: 500 }],
    warnings: [],
  });
  expect((await desk.times())[0]).toBe('13:30');
});

test('a walk-in over a visit names the clash, and is saved only on an override', async () => {
  const desk = await openDesk(api);
  await ok(desk.book(await api.signIn('customer', { name: 'Divya Iyer' }), '11:00'));
  api.setTime(WEDNESDAY, '11:10');

  const refused = await desk.walkIn('11:10');
  expect(refused).toMatchObject({ status: 409, body: { code: 'clash' } });
  expect(refused.body.message).toMatch(/^Meher has Divya Iyer for Haircut from 11:00\sAM to 12:00\sPM\.$/);
  expect((await desk.diary()).visits).toHaveLength(1);
  expect(await api.db('clients').where({ salon_id: desk.id, name: 'Asha Rao' })).toEqual([]);

  expect((await desk.walkIn('11:10', { override: true })).status).toBe(201);
  expect((await desk.diary()).visits).toHaveLength(2);
});

test('an override that names its clash does not cover a visit that was booked since', async () => {
  const desk = await openDesk(api);
  await ok(desk.book(await api.signIn('customer', { name: 'Divya Iyer' }), '11:00'));
  const named = (await desk.walkIn('11:30')).body.message;
  await ok(desk.book(await api.signIn('customer', { name: 'Zoya Khan' }), '12:00'));

  const refused = await desk.walkIn('11:30', { override: named });
  expect(refused.body).toMatchObject({ code: 'clash', message: expect.stringContaining('Zoya Khan') });
  expect((await desk.walkIn('11:30', { override: refused.body.message })).status).toBe(201);
});

test('clean-up counts as a clash, and the minute after it does not', async () => {
  const desk = await openDesk(api);
  await ok(desk.owner.put(`/api/services/${desk.haircut.id}`, { cleanup_minutes: 15 }));
  await ok(desk.walkIn('15:00'));
  expect((await desk.diary()).cleanups).toMatchObject([
    { starts_at: at(WEDNESDAY, '16:00'), ends_at: at(WEDNESDAY, '16:15') },
  ]);

  expect((await desk.walkIn('16:14')).body.message).toMatch(/clean-up until 4:15/);
  expect((await desk.walkIn('13:46')).status).toBe(409);
  expect((await desk.walkIn('16:15')).status).toBe(201);
  expect((await desk.walkIn('13:45')).status).toBe(201);
});

test('a clash comes with the next minute that fits, for that member or for anyone', async () => {
  const desk = await openDesk(api);
  const rohan = await desk.addMember({ name: 'Rohan' });
  await ok(desk.walkIn('11:10', { staff_id: desk.member.id }));
  await ok(desk.walkIn('11:25', { staff_id: rohan.id }));
  await ok(desk.walkIn('18:30', { staff_id: rohan.id }));
  const nextFree = async (time, staff_id) => {
    const body = { date: at(WEDNESDAY, time), service_ids: [desk.haircut.id], staff_id };
    return (await ok(desk.owner.post(`/api/salons/${desk.id}/diary/check`, body))).next_free;
  };

  expect(await nextFree('11:30', desk.member.id)).toBe(at(WEDNESDAY, '13:30'));
  expect(await nextFree('11:30')).toBe(at(WEDNESDAY, '12:25'));
  expect(await nextFree('18:45', rohan.id)).toBeNull();
});

test('a mother and daughter who share a phone are two clients', async () => {
  const desk = await openDesk(api);
  const mother = await ok(desk.walkIn('10:00', { name: 'Sunita Rao', phone: '98765 43210' }));
  const daughter = await ok(desk.walkIn('11:00', { name: 'Asha Rao', phone: '98765 43210' }));

  expect(daughter.client_id).not.toBe(mother.client_id);
  expect((await desk.diary()).visits.map((visit) => visit.client_name)).toEqual(['Sunita Rao', 'Asha Rao']);
});

test('one name and phone, however typed, is one client of that salon alone', async () => {
  const [desk, other] = [await openDesk(api), await openDesk(api)];
  const first = await ok(desk.walkIn('10:00', { phone: '98765 43210' }));
  const second = await ok(desk.walkIn('11:00', { name: ' asha  RAO', phone: '+919876543210' }));
  const byId = await ok(desk.walkIn('12:00', { name: undefined, client_id: first.client_id }));

  const same = { client_id: first.client_id, client_name: 'Asha Rao', client_phone: '+919876543210' };
  expect([second, byId]).toMatchObject([same, same]);
  expect((await ok(desk.walkIn('14:00'))).client_id).not.toBe(first.client_id);
  expect((await ok(other.walkIn('10:00', { phone: '98765 43210' }))).client_id).not.toBe(first.client_id);
  expect((await other.walkIn('11:00', { client_id: first.client_id })).status).toBe(400);
});

test('an account with the same unverified phone is not given the desk booking', async () => {
  const desk = await openDesk(api);
  const customer = await api.signIn('customer', { name: 'Asha Rao', phone: '+919876543210' });
  await ok(desk.book(customer, '10:00'));
  const walkIn = await ok(desk.walkIn('11:00', { phone: '98765 43210' }));

  expect((await customer.get(`/api/appointments/${walkIn.id}`)).status).toBe(404);
});

test.each([
  [at(TUESDAY, '11:00'), ['The salon is closed that day']],
  [at(WEDNESDAY, '19:30'), ["This is outside the salon's hours"]],
  [at(WEDNESDAY, '12:30'), ['Meher is not working at that time']],
  [at('2031-01-08', '11:00'), []],
  [at('2030-01-06', '11:00'), []],
])('a booking for %s is saved with the warnings %j', async (date, warnings) => {
  const desk = await openDesk(api);
  expect(await desk.walkIn('11:00', { date, source: 'phone' })).toMatchObject({
    status: 201,
    body: { source: 'phone', warnings },
  });
});

test('a visit that runs past midnight shows and clashes on the next day', async () => {
  const desk = await openDesk(api);
  await ok(desk.walkIn('23:30', { date: at(TUESDAY, '23:30') }));
  expect((await desk.diary()).visits).toHaveLength(1);
  expect((await desk.walkIn('00:15')).status).toBe(409);
});

test('with nobody named, a free member who does the service takes it, and a visit is split where it must be', async () => {
  const desk = await openDesk(api);
  const manicure = await desk.addService({ name: 'Manicure', price: 300, duration: 45 });
  await ok(desk.owner.put(`/api/staff/${desk.member.id}`, { service_ids: [desk.haircut.id] }));
  const ishita = await desk.addMember({ name: 'Ishita', service_ids: [manicure.id] });
  const rohan = await desk.addMember({ name: 'Rohan', service_ids: [desk.haircut.id] });
  await ok(desk.walkIn('10:00', { staff_id: desk.member.id }));

  expect(await ok(desk.walkIn('10:05', { service_ids: [desk.haircut.id, manicure.id] }))).toMatchObject({
    total_price: 800,
    items: [{ staff_id: rohan.id }, { staff_id: ishita.id, starts_at: at(WEDNESDAY, '11:05') }],
  });
  expect((await ok(desk.walkIn('15:00', { staff_id: ishita.id }))).warnings).toEqual([
    'Ishita does not do Haircut',
  ]);
});

test('an unlisted salon takes desk bookings', async () => {
  const desk = await openDesk(api);
  await api.db('salons').where({ id: desk.id }).update({ listing_status: 'pending' });
  expect((await desk.walkIn('11:00')).status).toBe(201);
});

test('a double tap stores one visit, even with an override', async () => {
  const desk = await openDesk(api);
  const key = { 'Idempotency-Key': 'tap' };
  const taps = await Promise.all([1, 2, 3].map(() => ok(desk.walkIn('11:00', { override: true }, key))));

  expect(new Set(taps.map((visit) => visit.id)).size).toBe(1);
  expect((await desk.walkIn('15:00', {}, key)).body.code).toBe('idempotency_key_reused');
  expect((await desk.diary()).visits).toHaveLength(1);
});

test('desk and online bookings racing for one member store one visit', async () => {
  const desk = await openDesk(api);
  const customers = await Promise.all(Array.from({ length: 8 }, () => api.signIn('customer')));
  // A new client's row would wait on the salon's lock, and so hide a desk booking that took none.
  const { client_id } = await ok(desk.walkIn('11:00', { date: at(TUESDAY, '11:00') }));
  // On a cold pool the requests queue for connections, and would not race.
  await Promise.all([...customers, ...customers].map(() => desk.diary()));

  const answers = await Promise.all(
    customers.flatMap((customer, index) => [
      desk.walkIn(`11:1${index}`, { client_id }),
      desk.book(customer, '11:00'),
    ]),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(15).fill(409)]);
  expect((await desk.diary()).visits).toHaveLength(1);
});

test('bad input names its field and stores nothing', async () => {
  const [desk, other] = [await openDesk(api), await openDesk(api)];
  const long = await desk.addService({ name: 'Bridal day', price: 9000, duration: 720 });
  const attempts = [
    ['name', { name: '  ' }],
    ['phone', { phone: '12345' }],
    ['source', { source: 'online' }],
    ['date', { date: `${WEDNESDAY}T11:00:00` }],
    ['service_ids', { service_ids: [] }],
    ['service_ids', { service_ids: Array(7).fill(desk.haircut.id) }],
    ['service_ids', { service_ids: [other.haircut.id] }],
    ['service_ids', { service_ids: [long.id, long.id, long.id] }],
    ['staff_id', { staff_id: other.member.id }],
    ['staff_ids', { staff_ids: [desk.member.id, desk.member.id] }],
  ];
  for (const [field, fields] of attempts) {
    expect(await desk.walkIn('11:00', fields)).toMatchObject({
      status: 400,
      body: { errors: { [field]: expect.any(String) } },
    });
  }
  expect((await desk.diary()).visits).toEqual([]);
});
