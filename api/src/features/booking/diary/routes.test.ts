import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();

test("a week holds each day's shifts, the time off and the visits, and no more than a week is given", async () => {
  const desk = await openDesk(api);
  await ok(
    desk.owner.post(`/api/staff/${desk.member.id}/leave`, { first_day: THURSDAY, last_day: THURSDAY }),
  );
  await ok(desk.block('17:00', '18:00', { note: 'Bank' }));
  const online = await ok(desk.book(await api.signIn('customer'), '11:00'));
  await ok(desk.walkIn('11:00', { date: at('2030-01-14', '00:00') }));

  const week = await desk.diary(`date=${MONDAY}&days=7`);
  expect(week.days).toHaveLength(7);
  expect(week.days.slice(1, 3)).toMatchObject([
    { date: TUESDAY, open: null, shifts: [{ working: [] }] },
    {
      open: { start: 600, end: 1200 },
      shifts: [
        {
          working: [
            { start: 600, end: 780 },
            { start: 810, end: 1200 },
          ],
        },
      ],
    },
  ]);
  expect(week.time_off).toMatchObject([{ kind: 'block', note: 'Bank' }, { kind: 'leave' }]);
  expect(week.visits).toMatchObject([{ id: online.id }]);
  expect((await desk.diary(`date=${MONDAY}`)).latest_online).toMatchObject([{ id: online.id }]);
  expect((await desk.owner.get(`/api/salons/${desk.id}/diary?date=${MONDAY}&days=8`)).status).toBe(400);
});

test('a request is news until the salon confirms it, and a booking that confirmed itself stays news', async () => {
  const desk = await openDesk(api);
  const news = async () => (await desk.diary()).latest_online.map(({ id }) => id);
  const request = await ok(desk.book(await api.signIn('customer'), '11:00'));
  await ok(desk.owner.put(`/api/salons/${desk.id}`, { auto_confirm: true }));
  const confirmed = await ok(desk.book(await api.signIn('customer'), '15:00'));
  expect(await news()).toEqual([confirmed.id, request.id]);

  await ok(desk.owner.put(`/api/appointments/${request.id}/status`, { status: 'confirmed' }));
  expect(await news()).toEqual([confirmed.id]);
});

test('a member since removed shows only on days with their visits', async () => {
  const desk = await openDesk(api);
  const rohan = await desk.addMember({ name: 'Rohan' });
  await ok(desk.walkIn('11:00', { staff_id: rohan.id }));
  await ok(desk.owner.delete(`/api/staff/${rohan.id}`));

  expect((await desk.diary()).members).toMatchObject([{ removed: false }, { name: 'Rohan', removed: true }]);
  expect((await desk.diary(`date=${THURSDAY}`)).members).toHaveLength(1);
});

test('blocked time is not offered online until the block is removed, and only warns the desk', async () => {
  const desk = await openDesk(api);
  const block = await ok(desk.block('15:00', '16:00'));
  expect((await ok(desk.block('15:00', '16:00'))).id).toBe(block.id);
  expect(await desk.times()).not.toContain('15:00');

  const check = { date: at(WEDNESDAY, '15:00'), service_ids: [desk.haircut.id] };
  expect(await ok(desk.owner.post(`/api/salons/${desk.id}/diary/check`, check))).toEqual({
    clash: null,
    total_price: 500,
    next_free: null,
    warnings: ['Meher has that time blocked'],
  });

  await ok(desk.owner.delete(`/api/blocks/${block.id}`));
  expect(await desk.times()).toContain('15:00');
});

test('a block over a visit needs an override, and one that ends first is refused', async () => {
  const desk = await openDesk(api);
  await ok(desk.walkIn('15:00'));
  expect((await desk.block('15:30', '17:00')).body.code).toBe('clash');
  expect((await desk.block('15:30', '17:00', { override: true })).status).toBe(201);
  expect((await desk.block('18:00', '18:00')).body.errors).toHaveProperty('ends_at');
});

test('the end-of-day list holds open visits whose time has passed', async () => {
  const desk = await openDesk(api);
  const pending = await ok(desk.book(await api.signIn('customer'), '10:00'));
  await desk.mark(await ok(desk.walkIn('11:00')), 'completed');
  const confirmed = await ok(desk.walkIn('14:00'));
  await ok(desk.walkIn('15:00'));
  api.setTime(WEDNESDAY, '15:30');

  expect(await ok(desk.owner.get(`/api/salons/${desk.id}/unsettled-appointments`))).toMatchObject([
    { id: confirmed.id },
    { id: pending.id },
  ]);
  expect((await desk.diary()).unsettled).toBe(2);
});

test('changes to the team, leave and hours strand the upcoming visits that they no longer cover', async () => {
  const desk = await openDesk(api);
  const { owner, member } = desk;
  const rohan = await desk.addMember({ name: 'Rohan' });
  const stranded = async () =>
    (await ok(owner.get(`/api/salons/${desk.id}/stranded-appointments`))).map(({ reason }) => reason);
  await ok(desk.walkIn('10:00', { staff_id: member.id }));
  await ok(desk.walkIn('11:00', { staff_id: rohan.id }));
  await desk.mark(await ok(desk.walkIn('15:00', { staff_id: rohan.id })), 'cancelled');
  await ok(desk.walkIn('19:00', { staff_id: member.id }));
  await ok(desk.walkIn('11:00', { staff_id: member.id, date: at(THURSDAY, '11:00') }));
  expect(await stranded()).toEqual([]);

  await ok(owner.delete(`/api/staff/${rohan.id}`));
  await ok(owner.post(`/api/staff/${member.id}/leave`, { first_day: THURSDAY, last_day: THURSDAY }));
  const { business_hours } = await ok(owner.get(`/api/salons/${desk.id}`));
  business_hours.wednesday.close = '19:30';
  await ok(owner.put(`/api/salons/${desk.id}`, { business_hours }));
  expect(await stranded()).toEqual([
    'Rohan is no longer on the team',
    "This is outside the salon's hours",
    'Meher is on leave',
  ]);

  api.setTime(THURSDAY, '09:00');
  expect(await stranded()).toEqual(['Meher is on leave']);
});

test("a desk login runs the diary, and another salon's owner cannot", async () => {
  const [desk, other] = [await openDesk(api), await openDesk(api)];
  const login = await api.signIn('salon_owner');
  await api
    .db('memberships')
    .insert({ salon_id: desk.id, user_id: login.user.id, role: 'desk', created_at: api.now });
  const visit = await ok(desk.walkIn('10:00'));
  const settled = await desk.mark(await ok(desk.walkIn('12:00')), 'completed');
  const block = await ok(desk.block('19:00', '20:00'));
  const salon = `/api/salons/${desk.id}`;
  const booking = { name: 'Zoya', service_ids: [desk.haircut.id], date: at(WEDNESDAY, '15:00') };
  const calls = [
    ['GET', `${salon}/diary?date=${WEDNESDAY}`],
    ['GET', `${salon}/unsettled-appointments`],
    ['GET', `${salon}/stranded-appointments`],
    ['POST', `${salon}/diary/check`, booking],
    ['POST', `${salon}/appointments`, booking],
    ['POST', `${salon}/blocks`, { ...block, starts_at: at(WEDNESDAY, '18:00') }],
    ['DELETE', `/api/blocks/${block.id}`],
    ['PUT', `/api/appointments/${visit.id}/end`, { ends_at: at(WEDNESDAY, '11:15') }],
    ['PUT', `/api/appointments/${visit.id}`, { date: at(WEDNESDAY, '10:10') }],
    ['POST', `/api/appointments/${settled.id}/undo`],
  ];
  for (const call of calls) {
    expect([403, 404], call[1]).toContain((await other.owner.send(...call)).status);
    await ok(login.send(...call));
  }
  const foreign = { date: visit.date, appointment_id: visit.id };
  expect((await other.owner.post(`/api/salons/${other.id}/diary/check`, foreign)).status).toBe(404);
});

test('a diary that has not changed answers 304 to its own desk, until a write or the next minute', async () => {
  const desk = await openDesk(api);
  const path = `/api/salons/${desk.id}/diary?date=${WEDNESDAY}`;
  const statusFor = async (caller, { version }) =>
    (await caller.get(path, { 'If-None-Match': version })).status;

  const empty = await desk.diary();
  expect(await statusFor(desk.owner, empty)).toBe(304);
  expect(await statusFor(await api.signIn('salon_owner'), empty)).toBe(403);

  const visit = await ok(desk.walkIn('11:00'));
  expect(await statusFor(desk.owner, empty)).toBe(200);
  const booked = await desk.diary();
  await ok(desk.owner.put(`/api/clients/${visit.client_id}`, { phone: '98765 09999' }));
  expect(await statusFor(desk.owner, booked)).toBe(200);

  const corrected = await desk.diary();
  api.setTime(MONDAY, '09:01');
  expect(await statusFor(desk.owner, corrected)).toBe(200);
});
