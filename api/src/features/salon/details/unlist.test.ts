import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';
import { SalonRow } from '../salon-row';

const api = useTestApi();

test('closing down unlists the salon and cancels only its visits that have not begun', async () => {
  const [salon, neighbour] = [await openSalon(api), await openSalon(api)];
  const customer = await api.signIn('customer');
  const begun = await ok(salon.book(customer, '11:00'));
  const upcoming = await ok(salon.book(customer, '15:00'));
  const elsewhere = await ok(neighbour.book(customer, '17:00'));
  api.setTime(WEDNESDAY, '11:30');

  const closed = await ok(salon.owner.post(`/api/salons/${salon.id}/close`));
  await ok(salon.owner.post(`/api/salons/${salon.id}/close`));

  expect(closed).toMatchObject({ listing_status: 'closed', is_active: false });
  const statusOf = async ({ id }) => (await ok(customer.get(`/api/appointments/${id}`))).status;
  expect(await Promise.all([begun, upcoming, elsewhere].map(statusOf))).toEqual([
    'pending',
    'cancelled',
    'pending',
  ]);
  const { history } = await ok(customer.get(`/api/appointments/${upcoming.id}`));
  expect(history).toMatchObject([{ kind: 'booked' }, { kind: 'cancelled', by: 'salon' }]);
  expect((await customer.get(`/api/salons/${salon.id}`)).status).toBe(404);
  expect((await salon.book(customer, '19:00')).status).toBe(404);
});

test('an owner who was turned down sees why, and asks again', async () => {
  const { id, owner, admin } = await openSalon(api);
  await ok(admin.put(`/api/admin/salons/${id}/approval`, { approved: false, reason: 'Add a photo' }));
  expect(await ok(owner.get('/api/my-salons'))).toMatchObject([
    { role: 'owner', listing_status: 'rejected', listing_note: 'Add a photo' },
  ]);

  const asked = await ok(owner.post(`/api/salons/${id}/approval-request`));
  expect(asked).toMatchObject({ listing_status: 'pending', listing_note: null, is_active: false });
});

test('asking for approval leaves a listed salon listed, and returns a closed one to the queue', async () => {
  const { id, owner } = await openSalon(api);
  const ask = async () => (await ok(owner.post(`/api/salons/${id}/approval-request`))).listing_status;

  expect(await ask()).toBe('approved');
  await ok(owner.post(`/api/salons/${id}/close`));
  expect(await ask()).toBe('pending');
});

test.each(['close', 'approval-request'])('%s does not end a suspension', async (action) => {
  const { id, owner } = await openSalon(api);
  await SalonRow.query(api.db).findById(id).patch({ listing_status: 'suspended' });

  const refused = await owner.post(`/api/salons/${id}/${action}`);
  expect(refused).toMatchObject({ status: 409, body: { code: 'suspended' } });
});
