import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openPlain } from '../../testing/open-plain';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

async function openQueue(team, details) {
  const salon = await openPlain(api, team, details);
  const { owner, id, haircut } = salon;
  api.setTime(WEDNESDAY, '11:00');
  const queue = () => ok(owner.get(`/api/salons/${id}/queue`));
  return {
    ...salon,
    queue,
    waits: async () => (await queue()).waiting.map(({ wait_minutes }) => wait_minutes),
    join: (name, fields) =>
      ok(owner.post(`/api/salons/${id}/queue`, { name, service_ids: [haircut.id], ...fields })),
    start: (entry, body = {}) => owner.put(`/api/queue/${entry.id}/start`, body),
    publicWait: async () => (await ok(api.visitor().get(`/api/salons/${id}`))).wait_minutes,
  };
}

test('walk-ins get tokens and are fitted, in their order, around the booked visits', async () => {
  const salon = await openQueue(['Meher', 'Ritu']);
  await ok(salon.walkIn('11:30', { staff_id: salon.member.id }));
  expect(await salon.join('Tara')).toMatchObject({ token: 1, wait_minutes: 0, staff_name: 'Ritu' });
  expect(await salon.join('Zoya')).toMatchObject({ token: 2, wait_minutes: 60, staff_name: 'Ritu' });
  expect(await salon.join('Kabir', { staff_id: salon.member.id })).toMatchObject({
    token: 3,
    starts_at: at(WEDNESDAY, '12:30'),
  });

  api.setTime(THURSDAY, '19:30');
  expect(await salon.join('Late')).toMatchObject({ token: 1, wait_minutes: null });
  expect((await salon.queue()).waiting).toHaveLength(1);
});

test('one tap starts a walk-in, a chair that frees early shortens the wait, and walking out is counted', async () => {
  const salon = await openQueue(['Meher']);
  const [tara, zoya, kabir] = [await salon.join('Tara'), await salon.join('Zoya'), await salon.join('Kabir')];
  api.setTime(WEDNESDAY, '11:05');
  const visit = await ok(salon.start(tara));
  expect(visit).toMatchObject({
    source: 'walk_in',
    arrived_at: at(WEDNESDAY, '11:00'),
    started_at: at(WEDNESDAY, '11:05'),
  });
  expect((await ok(salon.start(tara))).id).toBe(visit.id);
  expect(await salon.waits()).toEqual([60, 120]);
  expect((await salon.start(zoya)).body.code).toBe('clash');

  api.setTime(WEDNESDAY, '11:45');
  await salon.mark(visit, 'completed');
  expect(await salon.waits()).toEqual([0, 60]);
  await ok(salon.start(zoya));
  await ok(salon.owner.delete(`/api/queue/${kabir.id}`));
  expect(await salon.queue()).toMatchObject({ waiting: [], started: 2, walked_out: 1 });
});

test('a visit that started late, or is running over, lengthens the wait', async () => {
  const salon = await openQueue(['Meher']);
  const visit = await ok(salon.walkIn('10:30'));
  await ok(salon.owner.put(`/api/appointments/${visit.id}/stage`, { stage: 'started' }));
  await salon.join('Tara');
  expect(await salon.waits()).toEqual([60]);
  api.setTime(WEDNESDAY, '12:10');
  expect(await salon.waits()).toEqual([5]);
});

test('the public sees the wait only where the salon shows it, and only while the desk keeps the queue up', async () => {
  const salon = await openQueue(['Meher'], { name: 'Queue Salon' });
  await salon.join('Tara');
  expect(await salon.publicWait()).toBeNull();
  await ok(salon.owner.put(`/api/salons/${salon.id}`, { shows_wait: true }));
  await ok(salon.owner.put(`/api/salons/${salon.id}/queue`));
  expect(await ok(api.visitor().get('/api/salons?search=Queue Salon'))).toMatchObject([
    { id: salon.id, wait_minutes: 60 },
  ]);

  await ok(salon.walkIn('12:00'));
  api.setTime(WEDNESDAY, '11:29');
  expect(await salon.publicWait()).toBe(95);
  api.setTime(WEDNESDAY, '11:30');
  expect(await salon.publicWait()).toBeNull();
});
