import { addDays } from '@nikhaar/contract';
import { describe, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openClientBook } from '../../../testing/open-client-book';
import { paid } from '../../../testing/open-till';
import { sellPackage } from '../../../testing/packages';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();

describe('the last visit', () => {
  test('is the latest of a completed visit, a bill and an imported day, and never a no-show fee or a void bill', async () => {
    const book = await openClientBook(api);
    const imported = { visited_before_on: '2029-06-01' };
    await book.add('Imported', imported);
    const [billed, visited] = [await book.add('Billed', imported), await book.add('Visited', imported)];
    const missed = await book.add('Missed', { visited_before_on: '2029-05-01' });
    const visit = await ok(book.walkIn('11:00', { client_id: visited.id }));
    const noShow = await ok(book.walkIn('12:00', { client_id: missed.id }));
    await ok(book.advance(noShow, 200));
    await book.bill(billed, 500);
    api.setTime(THURSDAY, '09:00');
    await book.mark(visit, 'completed');
    await book.mark(noShow, 'no_show');
    await ok(book.post(`appointments/${noShow.id}/kept-advance`, {}));
    await ok(book.post(`sales/${(await book.bill(missed, 500)).id}/undo`, {}));

    const rows = await ok(book.list({ sort: 'last_visit' }));
    expect(rows.map(({ name, last_seen_on }) => [name, last_seen_on])).toEqual([
      ['Visited', WEDNESDAY],
      ['Billed', MONDAY],
      ['Imported', '2029-06-01'],
      ['Missed', '2029-05-01'],
      ['Zoya Khan', null],
    ]);
    expect(await book.names({ sort: 'longest_away' })).toEqual([
      ...['Missed', 'Imported', 'Billed', 'Visited', 'Zoya Khan'],
    ]);
    expect(await book.names({ not_seen_for: 3 })).toEqual(['Billed', 'Imported', 'Missed']);
    expect(await book.names({ not_seen_for: 4 })).toEqual(['Imported', 'Missed']);
  });

  test.each(['00:00', '23:59'])('at %s falls on its Indian day', async (time) => {
    const book = await openClientBook(api);
    const { id } = await ok(book.walkIn('11:00', { client_id: book.client.id }));
    const starts_at = Date.parse(at(WEDNESDAY, time));
    await api.db('appointments').where({ id }).update({ status: 'completed', starts_at });
    api.setTime(addDays(WEDNESDAY, 60), '00:00');
    expect(await book.names({ not_seen_for: 60 })).toEqual(['Zoya Khan']);
    expect(await book.names({ not_seen_for: 61 })).toEqual([]);
  });

  test('"not seen for 60 days, and not booked" leaves out only a visit that is still to come', async () => {
    const book = await openClientBook(api);
    const away = (name, days) => book.add(name, { visited_before_on: addDays(WEDNESDAY, -days) });
    const visit = async (name, date) =>
      ok(book.walkIn('11:00', { client_id: (await away(name, 90)).id, date: at(date, '11:00') }));
    await away('Just in time', 59);
    await away('Lapsed', 60);
    await visit('Booked today', WEDNESDAY);
    await visit('Never settled', TUESDAY);
    await book.mark(await visit('Cancelled', THURSDAY), 'cancelled');
    api.setTime(WEDNESDAY, '15:00');

    expect(await book.names({ not_seen_for: 60, booked: 'no', sort: 'last_visit' })).toEqual([
      ...['Lapsed', 'Cancelled', 'Never settled'],
    ]);
    expect(await book.names({ booked: 'yes' })).toEqual(['Booked today']);
  });
});

test('spend is what was billed, with or without a visit, less refunds, and dues are what is still owed', async () => {
  const [book, rival] = [await openClientBook(api), await openClientBook(api)];
  await rival.bill(rival.client, 9000, 5000);
  const [both, refunded, owing] = [
    await book.add('Both'),
    await book.add('Refunded'),
    await book.add('Owing'),
  ];
  const visit = await ok(book.walkIn('11:00', { client_id: both.id }));
  api.setTime(WEDNESDAY, '12:00');
  await book.mark(visit, 'completed');
  await book.bill(both, 600, 100);
  await ok(book.refund(await book.bill(refunded, 2000), 'cash', { amount: 1700 }));
  await book.bill(owing, 800, 400);
  await ok(book.post(`clients/${owing.id}/due-payments`, { method: 'cash', amount: 150 }));

  const rows = await ok(book.list({ sort: 'spend' }));
  expect(rows.map(({ name, spend, due }) => [name, spend, due])).toEqual([
    ['Both', 1100, 100],
    ['Owing', 800, 250],
    ['Refunded', 300, 0],
    ['Zoya Khan', 0, 0],
  ]);
  expect(await book.names({ min_spend: 800 })).toEqual(['Both', 'Owing']);
  expect(await book.names({ min_spend: 801 })).toEqual(['Both']);
  expect(await book.names({ min_due: 1, sort: 'due' })).toEqual(['Owing', 'Both']);
  expect(await book.names({ min_due: 101, min_spend: 1, search: 'ow' })).toEqual(['Owing']);
});

test('a wallet counts as spend when it is spent, and sittings when they are sold', async () => {
  const book = await openClientBook(api);
  const sell = (line, payment) => ok(book.sell({ client_id: book.client.id, lines: [line], ...payment }));
  await sellPackage(book, 'wallet');
  await sellPackage(book, 'sittings');
  await sell(book.cut({ price: 1200 }), paid('wallet', 1200));
  await sell(book.cut({ use_package: true }));

  expect(await book.rowOf(book.client)).toMatchObject({ spend: 3400 });
  expect(await book.names({ min_spend: 3400 })).toEqual(['Zoya Khan']);
  expect(await book.names({ min_spend: 3401 })).toEqual([]);
});

test('a package is expiring through its last day, while something is left', async () => {
  const book = await openClientBook(api);
  const buy = (client, kind, valid_months) =>
    sellPackage({ ...book, client }, kind, { name: `${kind} ${valid_months}`, valid_months });
  const [later, refunded] = [await book.add('Later'), await book.add('Refunded')];
  await book.add('None');
  await buy(book.client, 'wallet', 12);
  const { expires_on } = await buy(book.client, 'sittings', 1);
  await buy(later, 'membership', 2);
  await ok(book.post(`client-packages/${(await buy(refunded, 'wallet', 1)).id}/refund`, { method: 'cash' }));

  api.setTime(addDays(expires_on, -7), '09:00');
  expect(await book.names({ sort: 'expiring' })).toEqual(['Zoya Khan', 'Later', 'None', 'Refunded']);
  expect(await book.names({ expiring_within: 6 })).toEqual([]);
  expect(await ok(book.list({ expiring_within: 7 }))).toMatchObject([
    { name: 'Zoya Khan', next_expiry: { kind: 'sittings', left: 6, expires_on } },
  ]);
  api.setTime(expires_on, '23:59');
  expect(await book.names({ expiring_within: 0 })).toEqual(['Zoya Khan']);
  api.setTime(addDays(expires_on, 1), '00:00');
  expect(await book.names({ expiring_within: 7 })).toEqual([]);
  expect((await book.rowOf(book.client)).next_expiry).toMatchObject({ kind: 'wallet', left: 12_000 });
});

test.each([
  ['2030-12-28', 7, ['12-28', '12-31', '01-01', '01-04']],
  ['2030-12-31', 0, ['12-31']],
  ['2030-02-28', 0, ['02-28', '02-29']],
  ['2030-03-01', 0, ['03-01']],
  ['2032-02-28', 0, ['02-28']],
  ['2032-02-29', 1, ['02-29', '03-01']],
  ['2030-03-01', 366, ['03-01', '12-28', '12-31', '01-01', '01-04', '01-05', '02-28', '02-29']],
])('on %s the birthdays within %i days are %j', async (today, birthday_within, expected) => {
  const book = await openClientBook(api);
  for (const birthday of ['01-01', '01-04', '01-05', '02-28', '02-29', '03-01', '12-28', '12-31']) {
    await book.add(birthday, { birthday });
  }
  api.setTime(today, '00:10');
  expect(await book.names({ birthday_within, sort: 'birthday' })).toEqual(expected);
  expect((await book.names({ sort: 'birthday' })).at(-1)).toBe('Zoya Khan');
});

test('a sorted list pages without a gap, and counts all who pass', async () => {
  const book = await openClientBook(api);
  for (const name of 'EDCBA') await book.add(name, { visited_before_on: '2029-01-01' });
  const pages = [];
  for (const page of [1, 2, 3, 4]) {
    const { body, headers } = await book.list({ not_seen_for: 60, sort: 'spend', per_page: 2, page });
    pages.push([body.map(({ name }) => name).join(''), headers.get('X-Total-Count')]);
  }
  expect(pages).toEqual([
    ['AB', '5'],
    ['CD', '5'],
    ['E', '5'],
    ['', '5'],
  ]);
});
