import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon, fixture } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const SUNITAS = fixture('real/clients-repeats-with-notes.csv');
const add = (salon, client) => ok(salon.owner.post(`/api/salons/${salon.id}/clients`, client));

test('the owner is asked about a namesake, and "the same" keeps the notes of both', async () => {
  const salon = await emptySalon(api);
  const { namesakes } = await ok(salon.preview('clients', SUNITAS));
  expect(namesakes).toMatchObject([{ line: 3, name: 'Sunita', answered: false, matches: [{ line: 2 }] }]);

  const answers = { namesakes: [{ line: 3, same_as: namesakes[0].matches[0].key }] };
  expect(await ok(salon.import('clients', SUNITAS, answers))).toMatchObject({
    new_count: 2,
    namesakes: [{ answered: true }],
  });
  expect(await salon.list('clients')).toMatchObject([
    { name: 'Asha Rao' },
    { name: 'Sunita', notes: 'Aundh, colour 5.3\nKothrud, allergic to PPD' },
  ]);
  expect(await ok(salon.import('clients', SUNITAS))).toMatchObject({ new_count: 0, updated_count: 0 });
});

test('a stored client gains what the file adds, and loses nothing', async () => {
  const salon = await emptySalon(api);
  await add(salon, { name: 'Ila Bose', phone: '9000011111', notes: 'Mornings' });
  const uma = await add(salon, { name: 'Uma Nair', email: 'uma@example.com' });
  const file =
    'Name,Phone,Email,Notes\nILA BOSE,9000011111,ila@example.com,No ammonia\nUma Nair,9000022222,u@example.org,';

  const namesakes = [{ line: 3, same_as: `client ${uma.id}` }];
  expect(await ok(salon.import('clients', file, { namesakes }))).toMatchObject({
    new_count: 0,
    updated_count: 2,
  });
  expect(await salon.list('clients')).toMatchObject([
    { name: 'Ila Bose', email: 'ila@example.com', email_confirmed: true, notes: 'Mornings\nNo ammonia' },
    { phone: '+919000022222', email: 'uma@example.com', notes: 'Other email: u@example.org' },
  ]);
});

test('a duplicate that was merged away does not come back, and an imported name can be searched', async () => {
  const salon = await emptySalon(api);
  const file = "Name,Phone\nRia D'Costa,9000011111\nRia Salon,9000022222";
  await ok(salon.import('clients', file));
  const [kept, duplicate] = await salon.list('clients');
  await ok(salon.owner.post(`/api/clients/${kept.id}/merge`, { client_id: duplicate.id }));

  expect(await ok(salon.import('clients', file))).toMatchObject({ new_count: 0 });
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/clients?search=dcosta`))).toMatchObject([
    { id: kept.id },
  ]);
});

test('any number of columns go to the notes, each under its header', async () => {
  const salon = await emptySalon(api);
  const file = 'Name,Stylist,Oil,Notes\nIla Bose,Tenzin,Almond,Mornings';
  expect(await ok(salon.preview('clients', file))).toMatchObject({ ignored_columns: ['Stylist', 'Oil'] });
  expect(
    await ok(salon.preview('clients', file, { columns: ['name', 'notes', 'notes', 'notes'] })),
  ).toMatchObject({
    rows: [{ notes: 'Stylist: Tenzin\nOil: Almond\nMornings' }],
  });
});

test('a corrected whole name replaces the middle name too', async () => {
  const salon = await emptySalon(api);
  const corrections = [{ line: 2, values: { name: 'Ram Yadav', last_name: '' } }];
  const { rows } = await ok(
    salon.preview('clients', fixture('real/clients-middle-name.csv'), { corrections }),
  );
  expect(rows[0].name).toBe('Ram Yadav');
});
