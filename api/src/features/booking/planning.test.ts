import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openPlain } from '../../testing/open-plain';
import { stylistFor } from '../../testing/stylists';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const newCustomer = () => api.signIn('customer');
const move = (person, { id }, body) => person.put(`/api/appointments/${id}`, body);

/** Meher asks ₹800 for the haircut and takes 45 minutes. Ritu asks the menu's ₹500. */
async function withSenior() {
  const salon = await openPlain(api, ['Meher', 'Ritu']);
  const prices = [{ service_id: salon.haircut.id, price: 800, duration: 45 }];
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { prices }));
  return salon;
}

async function withColour(team) {
  const salon = await openPlain(api, team);
  const colour = await salon.addService({
    name: 'Colour',
    price: 2000,
    duration: 90,
    processing: { after: 30, minutes: 30 },
  });
  return { ...salon, colour, trim: await salon.addService({ name: 'Trim', price: 200, duration: 30 }) };
}

async function withFacialRoom() {
  const salon = await openPlain(api, ['Meher', 'Ritu', 'Sana']);
  const facial = await salon.addService({ name: 'Facial', price: 900, duration: 45, cleanup_minutes: 20 });
  const addRoom = () =>
    ok(
      salon.owner.post(`/api/salons/${salon.id}/rooms`, {
        name: 'Facial room',
        count: 1,
        service_ids: [facial.id],
      }),
    );
  return { ...salon, facial, addRoom };
}

test('S1: any professional is the cheapest who is free, and the expected total guards against the next', async () => {
  const salon = await withSenior();
  const [menu] = await ok(api.visitor().get(`/api/salons/${salon.id}/services`));
  expect(menu).toMatchObject({ price: 500, price_from: true });
  expect(await ok(salon.book(await newCustomer(), '11:00', { expected_total: 500 }))).toMatchObject({
    total_price: 500,
  });

  const { times } = await ok(
    api.visitor().get(`/api/salons/${salon.id}/availability?service_id=${menu.id}&date=${WEDNESDAY}`),
  );
  expect(times.slice(0, 5).map(({ total_price }) => total_price)).toEqual([500, 800, 800, 800, 500]);
  const second = await newCustomer();
  expect(await salon.book(second, '11:00', { expected_total: 500 })).toMatchObject({
    status: 409,
    body: { code: 'price_changed' },
  });
  expect(await ok(salon.book(second, '11:00'))).toMatchObject({
    total_price: 800,
    ends_at: at(WEDNESDAY, '11:45'),
  });
});

test("the desk can give a visit to a dearer member at its booked price, and a customer's own move cannot", async () => {
  const [salon, customer] = [await withSenior(), await newCustomer()];
  const visit = await ok(salon.book(customer, '11:00'));
  expect((await move(customer, visit, { staff_id: salon.member.id })).body.code).toBe('time_unavailable');
  expect(await ok(move(salon.owner, visit, { staff_id: salon.member.id }))).toMatchObject({
    total_price: 500,
    ends_at: at(WEDNESDAY, '11:45'),
  });
  expect(await ok(move(salon.owner, visit, { staff_id: salon.team[1].id }))).toMatchObject({
    total_price: 500,
    ends_at: at(WEDNESDAY, '12:00'),
  });
});

test("search and the till follow members' own prices", async () => {
  const salon = await withSenior();
  await ok(
    salon.owner.put(`/api/staff/${salon.team[1].id}`, {
      prices: [{ service_id: salon.haircut.id, price: 400 }],
    }),
  );
  await ok(salon.book(await newCustomer(), '10:00'));
  const found = await ok(
    api.visitor().get(`/api/salons?service=Haircut&date=${WEDNESDAY}&max_price=450&per_page=50`),
  );
  const { match, lowest_price } = found.find(({ id }) => id === salon.id);
  expect([lowest_price, match.price, match.price_from, match.slots[0]]).toEqual([
    400,
    400,
    true,
    at(WEDNESDAY, '11:00'),
  ]);

  const bill = {
    lines: [{ service_id: salon.haircut.id, staff_id: salon.member.id }],
    payments: [{ method: 'cash', amount: 800 }],
  };
  expect(
    await ok(salon.owner.post(`/api/salons/${salon.id}/sales`, bill, { 'Idempotency-Key': 'one' })),
  ).toMatchObject({ total: 800 });
});

test('S2: a trim fits in the processing time of a colour, and not beside it', async () => {
  const salon = await withColour(['Meher']);
  await ok(salon.book(await newCustomer(), '10:00', { service_id: salon.colour.id }));
  expect((await salon.times({ service_id: salon.trim.id })).slice(0, 2)).toEqual(['10:30', '11:30']);
  expect((await salon.diary()).gaps).toMatchObject([
    { starts_at: at(WEDNESDAY, '10:30'), ends_at: at(WEDNESDAY, '11:00') },
  ]);
});

test('S3: the trim stays when the colour is moved or cancelled, and nothing overlaps it', async () => {
  const [salon, customer] = [await withColour(['Meher']), await newCustomer()];
  const colour = await ok(salon.book(customer, '10:00', { service_id: salon.colour.id }));
  const trim = await ok(salon.book(await newCustomer(), '10:30', { service_id: salon.trim.id }));

  expect((await move(customer, colour, { date: at(WEDNESDAY, '10:30') })).body.code).toBe('time_unavailable');
  expect((await move(salon.owner, colour, { date: at(WEDNESDAY, '10:15') })).body.code).toBe('clash');
  // Cut this short, it would have no processing time left.
  expect(
    (await salon.owner.put(`/api/appointments/${colour.id}/end`, { ends_at: at(WEDNESDAY, '10:50') })).body
      .code,
  ).toBe('clash');
  await ok(move(customer, colour, { date: at(WEDNESDAY, '11:00') }));
  expect((await salon.times({ service_id: salon.trim.id })).slice(0, 3)).toEqual(['10:00', '11:30', '12:30']);
  await salon.mark(colour, 'cancelled');
  expect((await salon.times({ service_id: salon.trim.id })).slice(0, 3)).toEqual(['10:00', '11:00', '11:30']);
  expect(await ok(salon.owner.get(`/api/appointments/${trim.id}`))).toMatchObject({
    date: trim.date,
    status: 'pending',
  });
});

test('processing must end inside its service', async () => {
  const { owner, colour } = await withColour(['Meher']);
  const change = (body) => owner.put(`/api/services/${colour.id}`, body);
  expect((await change({ duration: 60 })).body.errors).toEqual({
    processing: 'Processing must end before the service does, at 60 minutes',
  });
  expect(await ok(change({ duration: 60, processing: null }))).toMatchObject({ processing: null });
});

test('a new room is taken by the visits that are booked, with their clean-up, and the desk is told who is in it', async () => {
  const salon = await withFacialRoom();
  const facialAt = { service_id: salon.facial.id };
  await ok(salon.walkIn('11:00', { service_ids: [salon.facial.id] }));
  const room = await salon.addRoom();
  expect((await salon.times(facialAt))[0]).toBe('12:30');
  expect((await salon.walkIn('11:30', { name: 'Tara', service_ids: [salon.facial.id] })).body.message).toBe(
    'Facial room is full: Asha Rao is in it from 11:00 AM to 12:05 PM.',
  );
  expect((await salon.diary()).rooms).toMatchObject([
    { name: 'Facial room', holds: [{ ends_at: at(WEDNESDAY, '12:05') }] },
  ]);

  await ok(salon.owner.put(`/api/rooms/${room.id}`, { count: 2 }));
  expect(await salon.times(facialAt)).toContain('11:00');
  await ok(salon.owner.delete(`/api/rooms/${room.id}`));
  expect(await api.db('holds').where('room_id', room.id)).toEqual([]);
});

test('two members work on one client at once, and the visit keeps that shape when it moves', async () => {
  const salon = await withColour(['Meher', 'Ritu']);
  const [meher, ritu] = salon.team.map(({ id }) => id);
  const both = {
    service_ids: [salon.haircut.id, salon.trim.id],
    starts: [at(WEDNESDAY, '11:00'), at(WEDNESDAY, '11:15')],
  };
  expect((await salon.walkIn('11:00', { ...both, staff_ids: [meher, meher] })).body.errors).toEqual({
    starts: 'Meher cannot do two services at once',
  });
  const visit = await ok(salon.walkIn('11:00', { ...both, staff_ids: [meher, ritu] }));
  expect(visit).toMatchObject({ ends_at: at(WEDNESDAY, '12:00'), total_price: 700 });
  expect(await salon.times({ service_id: salon.trim.id })).not.toContain('11:30');

  const { items } = await ok(move(salon.owner, visit, { date: at(WEDNESDAY, '15:00') }));
  expect(items.map(({ starts_at }) => starts_at)).toEqual([at(WEDNESDAY, '15:00'), at(WEDNESDAY, '15:15')]);
});

test('arrived and started are times on the day, which a stylist sets only in their own chair', async () => {
  const salon = await openPlain(api, ['Meher', 'Ritu']);
  const [own, colleague] = [await stylistFor(api, salon), await stylistFor(api, salon, salon.team[1])];
  const visit = await ok(salon.book(await newCustomer(), '11:00', { staff_id: salon.member.id }));
  const atDesk = (stage) => salon.owner.put(`/api/appointments/${visit.id}/stage`, { stage });
  const inChair = (stylist) =>
    stylist.put(`/api/stylist/appointments/${visit.id}/stage`, { stage: 'started' });
  expect((await atDesk('arrived')).body.code).toBe('not_today');

  api.setTime(WEDNESDAY, '10:50');
  expect((await inChair(own)).body.code).toBe('wrong_status');
  expect(await ok(atDesk('arrived'))).toMatchObject({
    status: 'confirmed',
    arrived_at: at(WEDNESDAY, '10:50'),
    started_at: null,
  });
  api.setTime(WEDNESDAY, '11:05');
  expect((await inChair(colleague)).status).toBe(404);
  await ok(inChair(own));
  expect((await salon.diary()).visits).toMatchObject([
    { arrived_at: at(WEDNESDAY, '10:50'), started_at: at(WEDNESDAY, '11:05') },
  ]);
  expect(await ok(move(salon.owner, visit, { date: at(THURSDAY, '11:00') }))).toMatchObject({
    arrived_at: null,
    started_at: null,
  });
});
