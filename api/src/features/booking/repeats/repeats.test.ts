import { addDays } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openPlain } from '../../../testing/open-plain';
import { at, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const weeksOn = (weeks) => addDays(WEDNESDAY, 7 * weeks);

async function withFirstVisit() {
  const salon = await openPlain(api, ['Meher'], { auto_confirm: true });
  const customer = await api.signIn('customer');
  const first = await ok(salon.book(customer, '11:00'));
  const call = (what, rule) => salon.owner.post(`/api/appointments/${first.id}/${what}`, rule);
  const booked = async () =>
    (await ok(customer.get('/api/appointments/customer?status=confirmed'))).map(({ date }) => date).sort();
  return {
    ...salon,
    customer,
    first,
    booked,
    preview: (rule) => call('repeat-plans', rule),
    repeat: (rule) => call('repeats', rule),
  };
}

test('S9: of six visits two weeks apart, the preview names the closed day, and five are booked with one message', async () => {
  const salon = await withFirstVisit();
  await ok(salon.owner.put(`/api/salons/${salon.id}/exceptions/${weeksOn(4)}`, { isOpen: false }));
  const rule = { every_weeks: 2, count: 6 };
  const problems = (await ok(salon.preview(rule))).filter(({ problem }) => problem);
  expect(problems).toEqual([{ date: at(weeksOn(4), '11:00'), problem: 'The salon is closed that day' }]);
  expect(await salon.booked()).toHaveLength(1);

  api.now += 1000;
  await ok(salon.repeat(rule));
  expect(await salon.booked()).toEqual([0, 2, 6, 8, 10].map((weeks) => at(weeksOn(weeks), '11:00')));
  const mails = await api.db('outbox').where({ user_id: salon.customer.user.id, created_at: api.now });
  expect(
    mails.map(
      ({ payload }) => new Map(JSON.parse(payload).facts).get('Dates still booked').split('\n').length,
    ),
  ).toEqual([5]);
});

test('a clash is named and left out, a last day ends the repeat, and repeating twice adds nothing', async () => {
  const salon = await withFirstVisit();
  await ok(salon.walkIn('11:30', { date: at(weeksOn(1), '11:30') }));
  const rule = { every_weeks: 1, until: weeksOn(2) };
  expect((await ok(salon.preview(rule))).map(({ problem }) => problem)).toEqual([
    expect.stringContaining('Meher has Asha Rao'),
    null,
  ]);
  expect(await ok(salon.repeat(rule))).toHaveLength(1);
  expect((await salon.repeat(rule)).status).toBe(409);
  expect((await salon.preview({ every_weeks: 1, until: weeksOn(60) })).body.errors.until).toContain(
    'at most 52',
  );
});

test('one visit changes alone, or with all that follow, which move together or not at all', async () => {
  const salon = await withFirstVisit();
  const [second, third, fourth] = await ok(salon.repeat({ every_weeks: 1, count: 4 }));
  const moveFrom = (visit, date) => salon.owner.put(`/api/appointments/${visit.id}/following`, { date });
  await ok(salon.walkIn('15:30', { date: at(weeksOn(3), '15:30') }));
  const before = await salon.booked();
  expect((await moveFrom(second, at(weeksOn(1), '15:00'))).body).toMatchObject({
    code: 'clash',
    message: expect.stringMatching(/^30 Jan: Meher has/),
  });
  expect(await salon.booked()).toEqual(before);

  // Each lands where the next one was.
  await ok(moveFrom(second, third.date));
  await ok(salon.owner.put(`/api/appointments/${fourth.id}`, { date: at(weeksOn(4), '12:00') }));
  expect(await salon.booked()).toEqual([
    at(WEDNESDAY, '11:00'),
    at(weeksOn(2), '11:00'),
    at(weeksOn(3), '11:00'),
    at(weeksOn(4), '12:00'),
  ]);
  await ok(salon.owner.delete(`/api/appointments/${third.id}/following`));
  expect(await salon.booked()).toEqual([at(WEDNESDAY, '11:00'), at(weeksOn(2), '11:00')]);
});
