import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();

test("the salons with stranded visits are named, among the user's own", async () => {
  const [salon, other] = [await openDesk(api), await openDesk(api)];
  const stranding = ({ owner }) => ok(owner.get('/api/my-salons/stranding'));
  for (const each of [salon, other]) await ok(each.walkIn('11:00'));
  expect(await stranding(salon)).toEqual({ salon_ids: [] });

  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));
  expect(await stranding(salon)).toEqual({ salon_ids: [salon.id] });
  expect(await stranding(other)).toEqual({ salon_ids: [] });
});

test("an owner sees a fortnight of admins' decisions about their own salons, and no admin's note", async () => {
  const [salon, other] = [await openDesk(api, { auto_confirm: true }), await openDesk(api)];
  const { id, owner, admin } = salon;
  const customer = await api.signIn('customer');
  const visit = await ok(salon.book(customer, '11:00'));
  api.setTime(WEDNESDAY, '12:00');
  await salon.mark(visit, 'completed');
  const review = await ok(customer.post(`/api/salons/${id}/reviews`, { rating: 1 }));
  await ok(owner.put(`/api/reviews/${review.id}/report`, { reason: 'Not our client' }));
  await ok(admin.put(`/api/admin/reviews/${review.id}/visibility`, { hidden: false, reason: 'For admins' }));
  const invoice = await ok(owner.post(`/api/salons/${id}/invoices`));
  await ok(admin.put(`/api/admin/invoices/${invoice.id}/payment`));
  for (const suspended of [true, false])
    await ok(admin.put(`/api/admin/salons/${id}/suspension`, { suspended }));
  await ok(admin.put(`/api/admin/users/${customer.user.id}/suspension`, { suspended: true }));

  const decisions = await ok(owner.get('/api/my-salons/decisions'));
  expect(decisions.map(({ action, salon_id }) => [action, salon_id])).toEqual(
    ['reinstate', 'suspend', 'mark_paid', 'dismiss_report', 'approve'].map((action) => [action, id]),
  );
  expect(JSON.stringify(decisions)).not.toContain('For admins');
  expect(await ok(other.owner.get('/api/my-salons/decisions'))).toMatchObject([{ salon_id: other.id }]);
  api.now += 14 * DAY_MS;
  expect(await ok(owner.get('/api/my-salons/decisions'))).toEqual([]);
});
