import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();

const move = (who, visit, body) => who.put(`/api/appointments/${visit.id}`, body);
const endAt = (desk, visit, time, fields = {}) =>
  desk.owner.put(`/api/appointments/${visit.id}/end`, { ends_at: at(WEDNESDAY, time), ...fields });
const undo = (desk, visit) => desk.owner.post(`/api/appointments/${visit.id}/undo`);

test('the salon moves a begun visit to any minute, which keeps its status and frees the old time', async () => {
  const desk = await openDesk(api);
  const visit = await ok(desk.book(await api.signIn('customer'), '11:00'));
  api.setTime(WEDNESDAY, '11:05');

  const date = at(WEDNESDAY, '11:20');
  expect(await ok(move(desk.owner, visit, { date }))).toMatchObject({
    date,
    status: 'pending',
    warnings: [],
  });
  await ok(move(desk.owner, visit, { date }));
  expect(await desk.history(visit)).toEqual(['booked', 'moved']);
  expect((await desk.walkIn('10:20')).status).toBe(201);
});

test('a move onto another visit needs an override, which a customer does not have', async () => {
  const desk = await openDesk(api);
  const customer = await api.signIn('customer');
  const visit = await ok(desk.book(customer, '11:00'));
  await ok(desk.walkIn('15:00'));
  const date = at(WEDNESDAY, '15:00');

  expect((await move(customer, visit, { date, override: true })).body.code).toBe('time_unavailable');
  expect((await move(desk.owner, visit, { date })).body).toMatchObject({
    code: 'clash',
    message: expect.stringContaining('Asha Rao'),
  });
  expect((await ok(move(desk.owner, visit, { date, override: true }))).date).toBe(date);
});

test('reassigning against a wish for a member or a gender warns, before and after', async () => {
  const desk = await openDesk(api);
  await ok(desk.owner.put(`/api/staff/${desk.member.id}`, { gender: 'woman' }));
  const rohan = await desk.addMember({ name: 'Rohan', gender: 'man' });
  const customer = await api.signIn('customer', { name: 'Divya' });
  const forMeher = await ok(desk.book(customer, '11:00', { staff_id: desk.member.id }));
  const forWoman = await ok(desk.book(customer, '15:00', { staff_gender: 'woman' }));

  const check = { appointment_id: forMeher.id, date: forMeher.date, staff_id: rohan.id };
  expect(await ok(desk.owner.post(`/api/salons/${desk.id}/diary/check`, check))).toEqual({
    clash: null,
    total_price: 500,
    next_free: null,
    warnings: ['Divya asked for Meher'],
  });
  expect(await desk.history(forMeher)).toEqual(['booked']);

  expect(await ok(move(desk.owner, forMeher, { staff_id: rohan.id }))).toMatchObject({
    items: [{ staff_name: 'Rohan' }],
    warnings: ['Divya asked for Meher'],
  });
  expect((await ok(move(desk.owner, forWoman, { staff_id: rohan.id }))).warnings).toEqual([
    'Divya asked for a woman',
  ]);
  expect((await ok(move(desk.owner, forMeher, { staff_id: desk.member.id }))).warnings).toEqual([]);
});

test('a visit split between members keeps them when it moves', async () => {
  const desk = await openDesk(api);
  const rohan = await desk.addMember({ name: 'Rohan' });
  const staff_ids = [rohan.id, desk.member.id];
  const visit = await ok(
    desk.walkIn('10:00', { service_ids: [desk.haircut.id, desk.haircut.id], staff_ids }),
  );

  const moved = await ok(move(desk.owner, visit, { date: at(THURSDAY, '15:00') }));
  expect(moved.items.map((item) => item.staff_id)).toEqual(staff_ids);
});

test('a settled visit is neither moved nor lengthened', async () => {
  const desk = await openDesk(api);
  const visit = await desk.mark(await ok(desk.walkIn('11:00')), 'cancelled');
  expect((await move(desk.owner, visit, { date: at(WEDNESDAY, '15:00') })).body.code).toBe('final_status');
  expect((await endAt(desk, visit, '12:15')).body.code).toBe('final_status');
});

test('15 more minutes are added once, hold the time, and leave the price', async () => {
  const desk = await openDesk(api);
  const visit = await ok(desk.walkIn('15:00'));
  await ok(endAt(desk, visit, '16:15'));

  expect(await ok(endAt(desk, visit, '16:15'))).toMatchObject({
    total_price: 500,
    items: [{ duration: 75 }],
  });
  expect(await desk.times()).not.toContain('16:00');
  await ok(endAt(desk, visit, '16:00'));
  expect(await desk.times()).toContain('16:00');
  expect(await desk.history(visit)).toEqual(['booked', 'extended', 'shortened']);
  expect((await endAt(desk, visit, '15:00')).status).toBe(400);
});

test('running into the next visit needs an override', async () => {
  const desk = await openDesk(api);
  const visit = await ok(desk.walkIn('15:00'));
  await ok(desk.walkIn('16:00', { name: 'Zoya' }));

  expect((await endAt(desk, visit, '16:15')).body.message).toContain('Zoya');
  expect((await endAt(desk, visit, '16:15', { override: true })).status).toBe(200);
});

test.each(['completed', 'no_show'])(
  '%s is undone to the status before it, and recorded once',
  async (status) => {
    const desk = await openDesk(api);
    const visit = await ok(desk.book(await api.signIn('customer'), '11:00'));
    api.setTime(WEDNESDAY, '11:30');
    expect((await desk.mark(visit, status)).settled_at).toBe(at(WEDNESDAY, '11:30'));

    api.setTime(WEDNESDAY, '23:59');
    await ok(undo(desk, visit));
    expect(await ok(undo(desk, visit))).toMatchObject({ status: 'pending', settled_at: null });
    expect(await desk.history(visit)).toEqual(['booked', status, 'undone']);
  },
);

test('there is no undo of a cancellation, on a later day, or once the time is taken', async () => {
  const desk = await openDesk(api);
  api.setTime(WEDNESDAY, '18:00');
  const cancelled = await desk.mark(await ok(desk.walkIn('10:00')), 'cancelled');
  const completed = await desk.mark(await ok(desk.walkIn('11:00')), 'completed');
  const missed = await desk.mark(await ok(desk.walkIn('15:00')), 'no_show');
  await ok(desk.walkIn('15:20', { name: 'Zoya' }));

  expect((await undo(desk, cancelled)).body.code).toBe('nothing_to_undo');
  expect((await undo(desk, missed)).body).toMatchObject({
    code: 'time_unavailable',
    message: expect.stringContaining('Zoya'),
  });
  api.setTime(THURSDAY, '00:00');
  expect((await undo(desk, completed)).body.code).toBe('too_late_to_undo');
});

test('a completion that the customer has reviewed cannot be undone', async () => {
  const desk = await openDesk(api);
  const customer = await api.signIn('customer');
  const visit = await desk.mark(await ok(desk.book(customer, '11:00')), 'completed');
  await ok(customer.post(`/api/salons/${desk.id}/reviews`, { rating: 2 }));

  expect((await undo(desk, visit)).body).toMatchObject({
    code: 'too_late_to_undo',
    message: expect.stringContaining('reviewed'),
  });
});

test.each(['completed', 'no_show'])(
  '%s is not undone into time that was blocked since, until the block goes',
  async (status) => {
    const desk = await openDesk(api);
    const visit = await ok(desk.walkIn('11:00'));
    await ok(desk.block('11:45', '12:00', { override: true }));
    api.setTime(WEDNESDAY, '11:10');
    await desk.mark(visit, status);
    const block = await ok(desk.block('11:15', '11:45', { override: true }));

    expect((await undo(desk, visit)).body.message).toBe(
      'That time is no longer free. Meher has that time blocked.',
    );
    await ok(desk.owner.delete(`/api/blocks/${block.id}`));
    expect((await ok(undo(desk, visit))).status).toBe('confirmed');
  },
);

test.each([
  ['closed down', (desk) => desk.owner.post(`/api/salons/${desk.id}/close`)],
  ['suspended', (desk) => desk.admin.put(`/api/admin/salons/${desk.id}/suspension`, { suspended: true })],
])('a salon that is %s takes no booking, move or undo that would hold time to come', async (state, shut) => {
  const desk = await openDesk(api);
  const [over, begun, early] = [
    await ok(desk.walkIn('10:00')),
    await ok(desk.walkIn('11:00')),
    await ok(desk.walkIn('15:00')),
  ];
  api.setTime(WEDNESDAY, '11:10');
  for (const visit of [over, early]) await desk.mark(visit, 'completed');
  await ok(shut(desk));

  const refusal = { code: 'salon_shut', message: `This salon is ${state}, so it cannot take appointments` };
  expect((await desk.walkIn('17:00')).body).toEqual(refusal);
  expect(
    (await desk.owner.put(`/api/appointments/${begun.id}`, { date: at(WEDNESDAY, '17:00') })).body,
  ).toEqual(refusal);
  expect((await undo(desk, early)).body).toEqual(refusal);
  expect((await ok(undo(desk, over))).status).toBe('confirmed');
});
