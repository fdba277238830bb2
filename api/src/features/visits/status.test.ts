import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

/** A pending visit at 11:00 on WEDNESDAY. */
async function booked() {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'Asha Rao' });
  const path = `/api/appointments/${(await ok(salon.book(customer, '11:00'))).id}`;
  return {
    salon,
    owner: salon.owner,
    customer,
    path,
    mark: (who, status) => who.put(`${path}/status`, { status }),
  };
}

test('both sides see who changed a visit and when, and a repeated change is recorded once', async () => {
  const { owner, customer, path, mark } = await booked();
  api.setTime(MONDAY, '10:15');
  for (let press = 0; press < 3; press++) await ok(mark(owner, 'confirmed'));
  api.setTime(WEDNESDAY, '12:00');
  await ok(mark(owner, 'completed'));

  expect((await ok(customer.get(path))).history).toMatchObject([
    { kind: 'booked', by: 'customer', by_name: 'Asha Rao', created_at: at(MONDAY, '09:00') },
    { kind: 'confirmed', by: 'salon', by_name: 'Gulmohar Hair Studio', created_at: at(MONDAY, '10:15') },
    { kind: 'completed', by: 'salon', created_at: at(WEDNESDAY, '12:00') },
  ]);
  expect((await ok(owner.get(path))).history[1].by_name).toBe(owner.user.name);
});

test.each([
  ['completed', false],
  ['cancelled', true],
  ['no_show', true],
])('%s is final, and whether it frees the time is %s', async (status, frees) => {
  const { salon, owner, customer, path, mark } = await booked();
  api.setTime(WEDNESDAY, '11:00');
  await ok(mark(owner, status));
  expect((await salon.times()).includes('11:30')).toBe(frees);

  for (const next of ['pending', 'confirmed', 'completed', 'cancelled', 'no_show'].filter(
    (each) => each !== status,
  )) {
    expect(await mark(owner, next), next).toMatchObject({ status: 409, body: { code: 'final_status' } });
  }
  expect((await ok(customer.get(path))).status).toBe(status);
});

test('the salon cannot unconfirm a visit, mark a no-show early or invent a status', async () => {
  const { owner, mark } = await booked();
  await ok(mark(owner, 'confirmed'));
  api.setTime(WEDNESDAY, '10:59');
  expect(await mark(owner, 'pending')).toMatchObject({ status: 409, body: { code: 'wrong_status' } });
  expect(await mark(owner, 'no_show')).toMatchObject({ status: 409, body: { code: 'not_started' } });
  expect(await mark(owner, 'paid')).toMatchObject({
    status: 400,
    body: { errors: { status: expect.any(String) } },
  });
});

test('a customer can only cancel, and only their own visit', async () => {
  const { customer, path, mark } = await booked();
  for (const status of ['confirmed', 'completed', 'no_show'])
    expect((await mark(customer, status)).status).toBe(403);
  for (const stranger of [await api.signIn('customer'), (await openSalon(api)).owner]) {
    expect([(await mark(stranger, 'cancelled')).status, (await stranger.get(path)).status]).toEqual([
      404, 404,
    ]);
  }
  expect((await ok(customer.get(path))).status).toBe('pending');
});

test.each([
  ['customer', '09:00', false],
  ['customer', '09:01', true],
  ['owner', '10:30', false],
])('when the %s cancels at %s, whether it is marked late is %s', async (side, time, cancelled_late) => {
  const visit = await booked();
  api.setTime(WEDNESDAY, time);
  await ok(visit.mark(visit[side], 'cancelled'));
  expect(await ok(visit.mark(visit[side], 'cancelled'))).toMatchObject({
    status: 'cancelled',
    cancelled_late,
  });
});

test('a customer cannot cancel once the visit has begun', async () => {
  const { customer, mark } = await booked();
  api.setTime(WEDNESDAY, '11:00');
  expect(await mark(customer, 'cancelled')).toMatchObject({ status: 409, body: { code: 'already_started' } });
});
