import { addDays } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openClientBook } from '../../testing/open-client-book';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

const counts = (book, query = '') => book.read(`salons/${book.id}/clients/messaged${query}`);

test('a messaged client has come back once they book or visit, and not if they cancel', async () => {
  const book = await openClientBook(api);
  const { client } = book;
  const cameBack = async () => (await book.rowOf(client)).last_message.came_back;
  expect((await book.rowOf(client)).last_message).toBeNull();
  await ok(book.message(client));
  expect((await book.rowOf(client)).last_message).toEqual({
    reason: 'lapsed',
    opened_at: at(MONDAY, '09:00'),
    came_back: null,
  });

  api.setTime(MONDAY, '10:00');
  const cancelled = await ok(book.walkIn('11:00', { client_id: client.id }));
  expect(await cameBack()).toBe('booked');
  await book.mark(cancelled, 'cancelled');
  expect(await cameBack()).toBeNull();

  const visit = await ok(book.walkIn('12:00', { client_id: client.id }));
  api.setTime(WEDNESDAY, '13:00');
  await book.mark(visit, 'completed');
  expect(await cameBack()).toBe('visited');

  await ok(book.message(client, 'birthday'));
  expect((await book.rowOf(client)).last_message).toMatchObject({ reason: 'birthday', came_back: null });
});

test('the count and the filters agree on who came back', async () => {
  const [book, rival] = [await openClientBook(api), await openClientBook(api)];
  await ok(rival.message(rival.client));
  const [bought, early, late] = [await book.add('Bought'), await book.add('Early'), await book.add('Late')];
  await ok(book.walkIn('11:00', { client_id: early.id, date: at(THURSDAY, '11:00') }));
  const old = await ok(book.walkIn('11:00', { client_id: late.id, date: at(TUESDAY, '11:00') }));
  api.setTime(WEDNESDAY, '09:00');
  for (const client of [bought, bought, early, late]) await ok(book.message(client));
  api.setTime(WEDNESDAY, '10:00');
  await book.bill(bought, 500);
  // Neither a booking from before the message nor the late bill of an earlier visit is an answer to it.
  await book.mark(old, 'completed');

  expect(await counts(book)).toEqual({ messaged: 3, came_back: 1 });
  expect(await book.names({ came_back: 'yes' })).toEqual(['Bought']);
  expect(await book.names({ came_back: 'no' })).toEqual(['Early', 'Late']);
  expect(await book.names({ not_messaged_for: 1 })).toEqual(['Zoya Khan']);

  api.setTime(addDays(WEDNESDAY, 31), '09:00');
  await ok(book.message(late));
  expect(await counts(book)).toEqual({ messaged: 1, came_back: 0 });
  expect(await counts(book, '?days=31')).toEqual({ messaged: 3, came_back: 1 });
  expect(await book.names({ messaged_within: 31, sort: 'messaged' })).toEqual(['Late', 'Bought', 'Early']);
  expect(await book.names({ not_messaged_for: 31 })).toEqual(['Bought', 'Early', 'Zoya Khan']);
  expect(await book.names({ not_messaged_for: 32 })).toEqual(['Zoya Khan']);
});

test('a client without a phone cannot be messaged', async () => {
  const book = await openClientBook(api);
  const client = await book.add('Sonu', { phone: null });
  expect(await book.message(client)).toMatchObject({ status: 409, body: { code: 'no_phone' } });
  expect(await counts(book)).toEqual({ messaged: 0, came_back: 0 });
});
