import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { reviewedVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const publicReviews = (salon) => ok(api.visitor().get(`/api/salons/${salon.id}/reviews`));
const idsIn = async (caller, path) => (await ok(caller.get(path))).map((review) => review.id);
const ratingOf = async ({ id }) => {
  const { rating, review_count } = await ok(api.visitor().get(`/api/salons/${id}`));
  return [rating, review_count];
};

test('an owner replies in public, changes the reply and removes it', async () => {
  const salon = await openSalon(api);
  const { id } = await reviewedVisit(api, salon, '10:00', 4);
  const reply = `/api/reviews/${id}/reply`;
  const unanswered = () => idsIn(salon.owner, '/api/reviews/salon-owner?view=unanswered');

  expect((await salon.owner.put(reply, { reply: '  ' })).status).toBe(400);
  await ok(salon.owner.put(reply, { reply: 'Thank you' }));
  await ok(salon.owner.put(reply, { reply: 'धन्यवाद 🙏' }));
  expect(await publicReviews(salon)).toMatchObject([{ reply: 'धन्यवाद 🙏' }]);
  expect(await unanswered()).toEqual([]);

  await ok(salon.owner.delete(reply));
  expect(await publicReviews(salon)).toMatchObject([{ reply: null }]);
  expect(await unanswered()).toEqual([id]);
});

test('a reported review stays visible until an admin hides it, and the rating follows', async () => {
  const salon = await openSalon(api);
  await reviewedVisit(api, salon, '10:00', 4);
  const { id } = await reviewedVisit(api, salon, '11:00', 1);
  const visibility = `/api/admin/reviews/${id}/visibility`;

  await ok(salon.owner.put(`/api/reviews/${id}/report`, { reason: 'It names a member of staff' }));
  expect(await ratingOf(salon)).toEqual([2.5, 2]);
  expect(JSON.stringify(await publicReviews(salon))).not.toContain('member of staff');
  expect(await idsIn(salon.admin, '/api/admin/reviews')).toEqual([id]);

  await ok(salon.admin.put(visibility, { hidden: true }));
  expect(await ratingOf(salon)).toEqual([4, 1]);
  expect(await publicReviews(salon)).toHaveLength(1);
  expect(await idsIn(salon.admin, '/api/admin/reviews')).toEqual([]);
  expect(await idsIn(salon.admin, '/api/admin/reviews?view=hidden')).toEqual([id]);
  expect(await ok(salon.owner.get('/api/reviews/salon-owner?view=reported'))).toMatchObject([
    { id, hidden: true },
  ]);
  expect((await salon.owner.put(`/api/reviews/${id}/reply`, { reply: 'Hello' })).status).toBe(409);

  await ok(salon.admin.put(visibility, { hidden: false }));
  expect(await ratingOf(salon)).toEqual([2.5, 2]);
  expect(await idsIn(salon.admin, '/api/admin/reviews')).toEqual([]);
});

test('an admin dismisses a report, once', async () => {
  const salon = await openSalon(api);
  const { id } = await reviewedVisit(api, salon, '10:00', 2);
  await ok(salon.owner.put(`/api/reviews/${id}/report`, { reason: 'Unfair' }));

  const dismiss = () => ok(salon.admin.put(`/api/admin/reviews/${id}/visibility`, { hidden: false }));
  expect(await dismiss()).toMatchObject({ hidden: false, report_reason: null });
  await dismiss();
  expect(await ok(salon.admin.get('/api/admin/actions?per_page=2'))).toMatchObject([
    { action: 'dismiss_report', subject_id: id, subject_name: 'Gulmohar Hair Studio' },
    { action: 'approve' },
  ]);
});
