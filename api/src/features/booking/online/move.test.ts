import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const refused = (code) => ({ status: 409, body: { code } });

/** A customer's visit at 11:00 on WEDNESDAY. */
async function booked(salon, fields) {
  const customer = await api.signIn('customer');
  const visit = await ok(salon.book(customer, '11:00', fields));
  const path = `/api/appointments/${visit.id}`;
  return {
    customer,
    visit,
    path,
    read: () => ok(customer.get(path)),
    move: (time, more = {}) => customer.put(path, { date: at(WEDNESDAY, time), ...more }),
  };
}

test('a moved visit frees its old time, keeps its status and records the move', async () => {
  const salon = await openSalon(api, { auto_confirm: true });
  const { move, read } = await booked(salon);

  expect(await ok(move('15:00'))).toMatchObject({
    status: 'confirmed',
    date: at(WEDNESDAY, '15:00'),
    ends_at: at(WEDNESDAY, '16:00'),
    cutoff_at: at(WEDNESDAY, '13:00'),
    items: [{ starts_at: at(WEDNESDAY, '15:00') }],
  });
  expect(await salon.times()).toContain('11:00');
  expect(await salon.times()).not.toContain('15:00');
  expect((await read()).history.at(-1)).toMatchObject({
    kind: 'moved',
    by: 'customer',
    from: at(WEDNESDAY, '11:00'),
    to: at(WEDNESDAY, '15:00'),
  });
});

test('a visit can move onto part of its own time, which only its customer is offered', async () => {
  const salon = await openSalon(api);
  const { customer, visit, move } = await booked(salon);
  expect(await salon.times({ appointment_id: visit.id }, customer)).toContain('11:30');

  const path = `/api/salons/${salon.id}/availability?date=${WEDNESDAY}&appointment_id=${visit.id}`;
  expect((await api.visitor().get(path)).status).toBe(401);
  expect((await (await api.signIn('customer')).get(path)).status).toBe(404);
  await ok(move('11:30'));
});

test('a refused move, an empty one and one to the same time change nothing', async () => {
  const salon = await openSalon(api);
  const { customer, path, move, read } = await booked(salon);
  await ok(salon.book(await api.signIn('customer'), '15:00'));
  await ok((await openSalon(api)).book(customer, '17:00'));
  const before = await read();

  expect(await move('15:30')).toMatchObject(refused('time_unavailable'));
  expect(await move('19:30')).toMatchObject(refused('time_unavailable'));
  expect(await move('17:30')).toMatchObject(refused('overlapping_visit'));
  expect((await (await api.signIn('customer')).put(path, { date: at(WEDNESDAY, '10:00') })).status).toBe(404);
  await ok(move('11:00'));
  await ok(customer.put(path, { status: 'completed', total_price: 1 }));
  expect(await read()).toEqual(before);
});

test('a cancelled or past visit cannot be moved', async () => {
  const [cancelled, past] = [await booked(await openSalon(api)), await booked(await openSalon(api))];
  await ok(cancelled.customer.put(`${cancelled.path}/status`, { status: 'cancelled' }));
  const before = [await cancelled.read(), await past.read()];

  expect(await cancelled.move('15:00')).toMatchObject(refused('final_status'));
  api.setTime(WEDNESDAY, '12:30');
  expect(await past.move('15:00')).toMatchObject(refused('already_started'));
  expect([await cancelled.read(), await past.read()]).toEqual(before);
});

test("after the cut-off a customer is given the salon's number instead", async () => {
  const { move } = await booked(await openSalon(api));
  api.setTime(WEDNESDAY, '09:01');
  expect(await move('15:00')).toMatchObject({
    status: 409,
    body: { code: 'past_cutoff', message: expect.stringContaining('022 2345 6789') },
  });
  api.setTime(WEDNESDAY, '09:00');
  await ok(move('15:00'));
});

test('a visit moves with the length and price it was quoted, even after its service is gone', async () => {
  const salon = await openSalon(api);
  const { move } = await booked(salon);
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { service_ids: [salon.haircut.id] }));
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { price: 700, duration: 90 }));
  await ok(salon.owner.delete(`/api/services/${salon.haircut.id}`));
  expect(await ok(move('19:00'))).toMatchObject({ total_price: 500, ends_at: at(WEDNESDAY, '20:00') });
});

test('a visit stays with its member when they are free, though another is less busy', async () => {
  const salon = await openSalon(api);
  const { move } = await booked(salon);
  await ok(salon.book(await api.signIn('customer'), '17:00'));
  await salon.addMember({ name: 'Tara' });

  expect((await ok(move('15:00'))).items[0].staff_name).toBe('Meher');
  expect((await ok(move('17:00'))).items[0].staff_name).toBe('Tara');
});

test('a wish for a member holds through a move until the customer changes it', async () => {
  const salon = await openSalon(api);
  const tara = await salon.addMember({ name: 'Tara' });
  const { customer, visit, path, move } = await booked(salon, { staff_id: salon.member.id });

  expect(await move('13:00')).toMatchObject(refused('time_unavailable'));
  expect(await salon.times({ appointment_id: visit.id }, customer)).not.toContain('13:00');
  expect(await salon.times({ appointment_id: visit.id, staff_id: 'any' }, customer)).toContain('13:00');
  expect(await ok(move('13:00', { staff_id: null }))).toMatchObject({
    wanted_staff_id: null,
    items: [{ staff_id: tara.id }],
  });

  expect(
    await ok(customer.put(path, { date: at(THURSDAY, '10:00'), staff_id: salon.member.id })),
  ).toMatchObject({
    wanted_staff_id: salon.member.id,
    items: [{ staff_name: 'Meher' }],
  });
});

test('a preference for a woman holds through a move until the customer drops it', async () => {
  const salon = await openSalon(api);
  const tara = await salon.addMember({ name: 'Tara', gender: 'woman' });
  const { customer, visit, move } = await booked(salon, { staff_gender: 'woman' });
  await ok(salon.book(await api.signIn('customer'), '15:00', { staff_id: tara.id }));
  const timesFor = (wish) => salon.times({ appointment_id: visit.id, staff_id: 'any', ...wish }, customer);

  expect(await ok(move('16:00', { staff_id: null }))).toMatchObject({
    wanted_gender: 'woman',
    items: [{ staff_id: tara.id }],
  });
  expect(await timesFor()).not.toContain('15:00');
  expect(await move('15:00')).toMatchObject(refused('time_unavailable'));

  expect(await timesFor({ staff_gender: 'any' })).toContain('15:00');
  expect(await ok(move('15:00', { staff_gender: null }))).toMatchObject({
    wanted_gender: null,
    items: [{ staff_name: 'Meher' }],
  });
  expect(await move('15:00', { staff_gender: 'woman' })).toMatchObject(refused('time_unavailable'));
});

test('a visit whose member has left can be moved to whoever is free', async () => {
  const salon = await openSalon(api);
  await salon.addMember({ name: 'Tara' });
  const { move } = await booked(salon, { staff_id: salon.member.id });
  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));
  expect((await ok(move('15:00'))).items[0].staff_name).toBe('Tara');
});

test('a customer can ask again for the member whom the desk replaced', async () => {
  const salon = await openSalon(api);
  const tara = await salon.addMember({ name: 'Tara' });
  const { path, move } = await booked(salon, { staff_id: salon.member.id });
  await ok(salon.owner.put(path, { staff_id: tara.id }));

  expect((await ok(move('11:00'))).items[0].staff_name).toBe('Tara');
  expect((await ok(move('11:00', { staff_id: salon.member.id }))).items[0].staff_name).toBe('Meher');
});

test('the history names the members that a move changed, as they were called then', async () => {
  const salon = await openSalon(api);
  const tara = await salon.addMember({ name: 'Tara' });
  const { path, move, read } = await booked(salon, { staff_id: salon.member.id });
  await ok(move('15:00'));
  await ok(salon.owner.put(path, { staff_id: tara.id }));
  await ok(salon.owner.put(`/api/staff/${tara.id}`, { name: 'Tara Sen' }));

  const { history } = await read();
  expect(history.map(({ members }) => members)).toEqual([null, null, { from: ['Meher'], to: ['Tara'] }]);
});
