import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

test("an owner's salons are suspended with them, and only those come back with them", async () => {
  const salon = await openSalon(api);
  const { owner, admin } = salon;
  const customer = await api.signIn('customer');
  const visit = await ok(salon.book(customer, '11:00'));
  const decide = (id, what, body) => admin.put(`/api/admin/salons/${id}/${what}`, body);
  const suspendOwner = (suspended) =>
    ok(admin.put(`/api/admin/users/${owner.user.id}/suspension`, { suspended }));
  const waiting = await ok(owner.post('/api/salons', SALON_DETAILS));
  const barred = await ok(owner.post('/api/salons', SALON_DETAILS));
  await ok(decide(barred.id, 'approval', { approved: true }));
  await ok(decide(barred.id, 'suspension', { suspended: true, reason: 'Complaints' }));

  expect(await suspendOwner(true)).toMatchObject({ suspended: true, listed_salons: 0 });
  expect((await salon.book(customer, '15:00')).status).toBe(404);
  expect((await ok(customer.get(`/api/appointments/${visit.id}`))).status).toBe('cancelled');
  expect((await decide(waiting.id, 'approval', { approved: true })).body.code).toBe('suspended');
  expect((await decide(salon.id, 'suspension', { suspended: false })).body.code).toBe('suspended');

  await suspendOwner(false);
  expect(await api.db('salons').orderBy('id').pluck('listing_status')).toEqual([
    'approved',
    'pending',
    'suspended',
  ]);
  expect((await salon.book(customer, '15:00')).status).toBe(201);
});
