import { DAY_MS } from '@nikhaar/contract';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openClientBook } from '../../testing/open-client-book';
import { MONDAY, TUESDAY, useTestApi } from '../../testing/test-api';
import { eraseClosedAccounts } from '../closing/erase-account';

const api = useTestApi();

async function erase(account) {
  await ok(account.post('/api/user/close', {}));
  await eraseClosedAccounts(api.db, api.now, api.now + DAY_MS);
}

describe('a birthday', () => {
  test('is kept with or without its year, outlasts other edits, and takes its year when cleared', async () => {
    const { client, edit } = await openClientBook(api);
    expect(await ok(edit(client, { birthday: '02-29' }))).toMatchObject({
      birthday: '02-29',
      birth_year: null,
    });
    await ok(edit(client, { birth_year: 1992 }));
    expect(await ok(edit(client, { notes: 'Tea' }))).toMatchObject({ birthday: '02-29', birth_year: 1992 });
    expect(await ok(edit(client, { birthday: '' }))).toMatchObject({ birthday: null, birth_year: null });
  });

  test.each([
    [{ birthday: '04-31' }, 'birthday'],
    [{ birthday: '14-08' }, 'birthday'],
    [{ birth_year: 1990 }, 'birthday'],
    [{ birthday: '02-29', birth_year: 1991 }, 'birth_year'],
    [{ birthday: '01-08', birth_year: 2030 }, 'birth_year'],
    [{ visited_before_on: TUESDAY }, 'visited_before_on'],
  ])('%j is refused', async (dates, field) => {
    const book = await openClientBook(api);
    const added = await book.owner.post(`/api/salons/${book.id}/clients`, { name: 'Tara', ...dates });
    for (const { body } of [added, await book.edit(book.client, dates)]) {
      expect(Object.keys(body.errors)).toEqual([field]);
    }
    expect(await ok(book.list())).toMatchObject([book.client]);
  });
});

describe('dated notes', () => {
  test('come latest first with their authors, and leave the standing notes alone', async () => {
    const book = await openClientBook(api);
    const { desk } = await book.deskLogin();
    const client = await book.add('Tara', { notes: 'Allergic to PPD' });
    await ok(book.note(client, { kind: 'colour', text: '6N + 6G, 20 vol' }, desk));
    await ok(book.note(client, { kind: 'colour', text: '5N', date: '2029-11-01' }));
    await ok(book.note(client, { kind: 'patch_test', text: 'No reaction', date: '2029-10-30' }));

    const notes = await book.notesOf(client);
    expect(notes.map(({ date, text, author_name }) => [date, text, author_name])).toEqual([
      [MONDAY, '6N + 6G, 20 vol', desk.user.name],
      ['2029-11-01', '5N', book.owner.user.name],
      ['2029-10-30', 'No reaction', book.owner.user.name],
    ]);
    expect(await book.read(`clients/${client.id}/notes/latest`)).toEqual({
      notes: [notes[0], notes[2]],
      earlier: 1,
    });
    expect((await book.rowOf(client)).notes).toBe('Allergic to PPD');
    await ok(book.edit(client, { notes: '' }));
    expect(await book.notesOf(client)).toEqual(notes);
  });

  test('cannot be empty or in the future', async () => {
    const { client, note, notesOf } = await openClientBook(api);
    expect((await note(client, { text: ' ' })).body.errors).toHaveProperty('text');
    expect((await note(client, { text: '5N', date: TUESDAY })).body.errors).toHaveProperty('date');
    expect(await notesOf(client)).toEqual([]);
  });

  test("are deleted by their author or the owner, and stay when their author's account is erased", async () => {
    const book = await openClientBook(api);
    const { desk } = await book.deskLogin();
    const notes = [];
    for (const by of [book.owner, desk, desk, desk])
      notes.push(await ok(book.note(book.client, { text: '5N' }, by)));
    const remove = (by, index) => by.delete(`/api/client-notes/${notes[index].id}`);

    expect((await remove(desk, 0)).status).toBe(403);
    await ok(remove(desk, 1));
    await ok(remove(book.owner, 2));
    await erase(desk);
    expect(await book.notesOf(book.client)).toMatchObject([
      { id: notes[3].id, author_name: 'Former user' },
      { id: notes[0].id },
    ]);
  });
});

describe('a merge', () => {
  test('keeps the notes and messages of both, and the later imported visit', async () => {
    const book = await openClientBook(api);
    const kept = await book.add('Tara', { visited_before_on: '2029-03-01' });
    const duplicate = await book.add('Taara', { visited_before_on: '2029-09-01' });
    for (const client of [kept, duplicate]) await ok(book.note(client, { text: client.name }));
    await ok(book.message(duplicate, 'thanks'));

    await book.merge(kept, duplicate);
    expect(await book.notesOf(kept)).toMatchObject([{ text: 'Taara' }, { text: 'Tara' }]);
    expect(await book.rowOf(kept)).toMatchObject({
      last_seen_on: '2029-09-01',
      last_message: { reason: 'thanks' },
    });
  });

  test.each([
    [[null, null], ['08-14', 1990], ['08-14', 1990], null],
    [['08-14', null], ['08-14', 1990], ['08-14', 1990], null],
    [['08-14', 1990], ['08-14', null], ['08-14', 1990], null],
    [['08-14', null], ['03-02', 1990], ['08-14', null], 'Other birthday: 2 Mar 1990'],
    [['08-14', 1991], ['08-14', 1990], ['08-14', 1991], 'Other birthday: 14 Aug 1990'],
  ])('of the birthdays %j and %j gives %j', async (first, second, merged, notes) => {
    const book = await openClientBook(api);
    const born = ([birthday, birth_year]) => ({ birthday, birth_year, phone: null });
    const add = (dates) => book.add('Tara', { ...born(dates), namesake: true });
    expect(await book.merge(await add(first), await add(second))).toMatchObject({ ...born(merged), notes });
  });
});

test("deleting a client takes their notes and messages, and nobody else's", async () => {
  const book = await openClientBook(api);
  const client = await book.add('Tara');
  for (const each of [client, book.client]) {
    await ok(book.note(each, { text: '5N' }));
    await ok(book.message(each));
  }
  await ok(book.owner.delete(`/api/clients/${client.id}`));
  for (const table of ['client_notes', 'client_messages']) {
    expect(await api.db(table).where('salon_id', book.id).pluck('client_id')).toEqual([book.client.id]);
  }
});

describe('erasing an account', () => {
  async function bookedOnline() {
    const book = await openClientBook(api);
    const account = await api.signIn('customer', { name: 'Ira Menon', phone: '+919811166677' });
    await ok(book.book(account, '11:00'));
    const client = await ok(
      book.edit(await book.rowOf(account.user), { birthday: '08-14', birth_year: 1990 }),
    );
    await ok(book.message(client));
    return {
      book,
      account,
      client,
      row: async () => (await ok(book.list())).find(({ id }) => id === client.id),
    };
  }

  test('takes the birthday and the messages of a record that its bookings made', async () => {
    const { account, row } = await bookedOnline();
    await erase(account);
    expect(await row()).toMatchObject({
      name: 'Former user',
      birthday: null,
      birth_year: null,
      last_message: null,
    });
  });

  test.each([
    ['a dated note', (book, client) => book.note(client, { kind: 'patch_test', text: 'Reacted to PPD' })],
    ['an imported visit', (book, client) => book.edit(client, { visited_before_on: '2029-01-01' })],
  ])('leaves a record that holds %s, which the account never got to download', async (_, write) => {
    const { book, account, client, row } = await bookedOnline();
    await ok(write(book, client));
    expect(JSON.stringify(await ok(account.get('/api/user/export')))).not.toMatch(/PPD|2029-01-01|08-14/);
    await erase(account);
    expect(await row()).toMatchObject({ name: 'Ira Menon', birthday: '08-14' });
  });
});

test("the exports hold a salon's own last visits, notes and messages, as text", async () => {
  const [book, rival] = [await openClientBook(api), await openClientBook(api)];
  await book.add('Tara', { visited_before_on: '2029-06-01' });
  for (const each of [book, rival]) {
    await ok(each.note(each.client, { kind: 'colour', text: '=6N\n20 vol', date: '2029-12-01' }));
    await ok(each.message(each.client, 'birthday'));
  }
  const rows = async (what) =>
    parse(await book.read(`salons/${book.id}/${what}/export`), { bom: true, columns: true });
  const zoya = { Name: 'Zoya Khan', Phone: '98765 01234' };
  const by = book.owner.user.name;

  expect(await rows('clients')).toMatchObject([{ 'Last visit': '2029-06-01' }, { 'Last visit': '' }]);
  expect(await rows('client-notes')).toEqual([
    { ...zoya, Date: '2029-12-01', Kind: 'Colour formula', Note: "'=6N\n20 vol", Author: by },
  ]);
  expect(await rows('client-messages')).toEqual([
    { ...zoya, Date: MONDAY, 'Time (IST)': '09:00', Reason: 'birthday', 'Opened by': by },
  ]);
});
