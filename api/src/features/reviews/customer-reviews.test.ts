import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { reviewedVisit, settledVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const AWAITING = '/api/reviews/customer/awaiting';

/** A customer with a completed visit at each of the times. */
async function regular(...times) {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  const visits = [];
  for (const time of times) visits.push(await settledVisit(salon, customer, time, 'completed'));
  return {
    salon,
    customer,
    visits,
    review: (body, caller = customer) => caller.post(`/api/salons/${salon.id}/reviews`, body),
    awaiting: async (query = '') => (await ok(customer.get(AWAITING + query))).map(({ id }) => id),
    hide: (id, hidden = true) => salon.admin.put(`/api/admin/reviews/${id}/visibility`, { hidden }),
    summary: () => ok(api.visitor().get(`/api/salons/${salon.id}`)),
  };
}

test('a customer reviews the visit that they name, once', async () => {
  const { customer, visits, review, awaiting } = await regular('10:00', '15:00');
  const [earlier, later] = visits.map(({ id }) => id);
  expect(await awaiting()).toEqual([later, earlier]);
  expect(await awaiting(`?appointment_id=${earlier}`)).toEqual([earlier]);

  await ok(review({ rating: 4, appointment_id: earlier }));

  expect(await awaiting()).toEqual([later]);
  expect(await ok(customer.get('/api/reviews/customer'))).toMatchObject([{ appointment_id: earlier }]);
  expect((await review({ rating: 5, appointment_id: earlier })).status).toBe(403);
});

test("a visit that is not completed, is somebody else's or was elsewhere cannot be named", async () => {
  const { salon, customer, review } = await regular('10:00');
  const unfit = [
    await settledVisit(salon, customer, '12:00', 'confirmed'),
    await settledVisit(salon, await api.signIn('customer'), '15:00', 'completed'),
    await settledVisit(await openSalon(api), customer, '17:00', 'completed'),
  ];
  for (const { id } of unfit) expect((await review({ rating: 1, appointment_id: id })).status).toBe(403);
});

test('a visit to a salon that is no longer listed does not await a review', async () => {
  const { salon, awaiting } = await regular('10:00');
  await api.db('salons').where('id', salon.id).update({ listing_status: 'closed' });
  expect(await awaiting()).toEqual([]);
});

test("an edit changes what it is given, keeps the salon's reply and is marked", async () => {
  const { salon, customer, review, summary } = await regular('10:00');
  const { id } = await ok(review({ rating: 2, comment: 'A long wait today.' }));
  await ok(salon.owner.put(`/api/reviews/${id}/reply`, { reply: 'We are sorry about that.' }));
  const edit = (body) => customer.put(`/api/reviews/${id}`, body);

  expect(await ok(edit({ rating: 2 }))).toMatchObject({ edited: false });
  expect(await ok(edit({ rating: 4 }))).toMatchObject({
    comment: 'A long wait today.',
    reply: 'We are sorry about that.',
    edited: true,
  });
  expect(await ok(edit({ comment: '' }))).toMatchObject({ rating: 4, comment: null });
  expect((await edit({ rating: 6 })).status).toBe(400);
  expect((await edit({ comment: 'Short' })).body.message).toBe('Review must be at least 10 characters');
  expect(await summary()).toMatchObject({ rating: 4, review_count: 1 });
});

test('deleting a review frees its visit for another', async () => {
  const { customer, visits, review, awaiting, summary } = await regular('10:00');
  const { id } = await ok(review({ rating: 2 }));

  expect((await customer.delete(`/api/reviews/${id}`)).status).toBe(204);

  expect(await summary()).toMatchObject({ rating: 0, review_count: 0 });
  expect(await awaiting()).toEqual([visits[0].id]);
  expect((await customer.delete(`/api/reviews/${id}`)).status).toBe(404);
});

test("nobody edits or deletes another's review", async () => {
  const { salon, customer, summary } = await regular();
  const path = `/api/reviews/${(await reviewedVisit(api, salon, '10:00', 1)).id}`;
  for (const [caller, status] of [
    [customer, 404],
    [salon.owner, 403],
  ]) {
    expect((await caller.put(path, { rating: 5 })).status).toBe(status);
    expect((await caller.delete(path)).status).toBe(status);
  }
  expect(await summary()).toMatchObject({ rating: 1, review_count: 1 });
});

test('its writer sees that a review is hidden, and has no way round that', async () => {
  const { customer, review, hide, summary } = await regular('10:00');
  const { id } = await ok(review({ rating: 1 }));
  await ok(hide(id));

  expect(await ok(customer.get('/api/reviews/customer'))).toMatchObject([{ id, hidden: true }]);
  expect(await ok(customer.put(`/api/reviews/${id}`, { rating: 2 }))).toMatchObject({ hidden: true });
  expect((await customer.delete(`/api/reviews/${id}`)).status).toBe(409);
  expect((await review({ rating: 1 })).status).toBe(403);
  expect(await summary()).toMatchObject({ rating: 0, review_count: 0 });
});

test('rating, count and breakdown equal the visible reviews after any changes made at once', async () => {
  const { salon, customer, review, hide, summary } = await regular('10:00', '12:00', '15:00', '17:00');
  const changes = {
    write: (_, rating) => review({ rating }),
    edit: (id, rating) => customer.put(`/api/reviews/${id}`, { rating }),
    remove: (id) => customer.delete(`/api/reviews/${id}`),
    moderate: (id, rating) => hide(id, rating <= 2),
  };
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(changes)),
    fc.nat(3),
    fc.integer({ min: 1, max: 5 }),
  );

  for (const batch of fc.sample(fc.array(change, { minLength: 4, maxLength: 4 }), { seed: 7, numRuns: 15 })) {
    await review({ rating: 3 });
    const own = await ok(customer.get('/api/reviews/customer'));
    const answers = await Promise.all(
      batch.map(([kind, pick, rating]) => changes[kind](own[pick % own.length].id, rating)),
    );
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);

    const ratings = (await ok(customer.get(`/api/salons/${salon.id}/reviews`))).map(({ rating }) => rating);
    const { rating, review_count } = await summary();
    expect(review_count).toBe(ratings.length);
    expect(rating).toBeCloseTo(ratings.reduce((sum, stars) => sum + stars, 0) / (ratings.length || 1));
    expect(await ok(api.visitor().get(`/api/salons/${salon.id}/reviews/breakdown`))).toEqual(
      [5, 4, 3, 2, 1].map((stars) => ({
        rating: stars,
        count: ratings.filter((one) => one === stars).length,
      })),
    );
  }
});
