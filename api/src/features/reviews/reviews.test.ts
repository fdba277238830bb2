import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { reviewedVisit, settledVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const review = (customer, salon, fields = { rating: 5 }) =>
  customer.post(`/api/salons/${salon.id}/reviews`, fields);
const get = (path) => ok(api.visitor().get(path));

test('a customer reviews once for each visit that they completed at that salon', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const asha = await api.signIn('customer');
  const canReview = async () =>
    (await ok(asha.get(`/api/salons/${salon.id}/reviews/eligibility`))).can_review;
  await settledVisit(salon, asha, '10:00', 'confirmed');
  await settledVisit(salon, asha, '11:00', 'cancelled');
  await settledVisit(other, asha, '12:00', 'completed');
  expect([await canReview(), (await review(asha, salon)).status]).toEqual([false, 403]);

  for (const time of ['14:00', '15:00']) await settledVisit(salon, asha, time, 'completed');
  expect(await canReview()).toBe(true);
  const answers = await Promise.all([1, 2, 3].map(() => review(asha, salon)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 403]);
  expect(await ok(asha.get('/api/reviews/customer'))).toHaveLength(2);
  expect((await get(`/api/salons/${salon.id}`)).review_count).toBe(2);
});

test("a salon's rating is the average of its reviews, which are paged newest first", async () => {
  const salon = await openSalon(api);
  for (const [time, rating] of [
    ['10:00', 5],
    ['11:00', 5],
    ['12:00', 3],
  ])
    await reviewedVisit(api, salon, time, rating);
  expect(await get(`/api/salons/${salon.id}`)).toMatchObject({ rating: 4.33, review_count: 3 });

  const { body, headers } = await api.visitor().get(`/api/salons/${salon.id}/reviews?per_page=2`);
  expect([body.map(({ rating }) => rating), headers.get('X-Total-Count')]).toEqual([[3, 5], '3']);
});

test("the public sees a review's words and its author's name, and nothing else of them", async () => {
  const salon = await openSalon(api);
  const asha = await api.signIn('customer', { name: 'आशा राव', phone: '+919876543210' });
  const comment = 'बहुत बढ़िया 😍\n<b>Really</b>';
  await settledVisit(salon, asha, '10:00', 'completed');
  await ok(review(asha, salon, { rating: 4, comment }));

  for (const path of [`/api/salons/${salon.id}/reviews`, '/api/reviews/recent']) {
    const [newest] = await get(path);
    expect(newest).toMatchObject({ comment, customer: { name: 'आशा राव' } });
    expect(JSON.stringify(newest)).not.toMatch(new RegExp(`${asha.user.username}|98765|customer_id`));
  }
  await api.db('salons').where('id', salon.id).update({ listing_status: 'suspended' });
  expect((await get('/api/reviews/recent')).map((each) => each.comment)).not.toContain(comment);
});

test('a bad review is refused by field and stores nothing', async () => {
  const salon = await openSalon(api);
  const asha = await api.signIn('customer');
  await settledVisit(salon, asha, '10:00', 'completed');

  for (const [field, value, message = expect.any(String)] of [
    ['rating', undefined],
    ['rating', 0],
    ['rating', 6],
    ['rating', 4.5],
    ['comment', 'Good', 'Review must be at least 10 characters'],
    ['comment', 'x'.repeat(501)],
  ]) {
    const { status, body } = await review(asha, salon, { rating: 5, [field]: value });
    expect([status, body.errors]).toEqual([400, { [field]: message }]);
  }
  expect(await get(`/api/salons/${salon.id}/reviews`)).toEqual([]);
});
