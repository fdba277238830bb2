import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

test('birthdays and last visits are read, and one that cannot be is kept as a note with its cause', async () => {
  const salon = await emptySalon(api);
  const { rows } = await ok(
    salon.import(
      'clients',
      'Name,D.O.B.,Last Visit Date\nAsha,14/8/90,05-Nov-2029\nBela,29th Feb,never\nCharu,Diwali,5/3/2030',
    ),
  );
  expect(await salon.list('clients')).toMatchObject([
    { birthday: '08-14', birth_year: 1990, visited_before_on: '2029-11-05', notes: null },
    { birthday: '02-29', birth_year: null, visited_before_on: null, notes: null },
    { birthday: null, visited_before_on: null, notes: 'Birthday: Diwali\nLast visit: 5/3/2030' },
  ]);
  expect(rows[2].remark).toMatch(/"Diwali" is not a date.*"5\/3\/2030" is in the future/);
});

test('a known client gains a birthday and a later visit, and keeps a birthday that they have', async () => {
  const salon = await emptySalon(api);
  const list = (rest) => `Name,Mobile,Birthday,Last visit\nAsha,9876543210,${rest}`;
  await ok(salon.import('clients', list(',1/6/2029')));
  const { rows } = await ok(salon.import('clients', list('14 Aug,1/7/2029')));
  expect(rows[0].remark).toBe('Adds birthday and last visit');
  expect(await ok(salon.import('clients', list('15/8/1990,1/5/2029')))).toMatchObject({ updated_count: 0 });
  expect(await salon.list('clients')).toMatchObject([
    { birthday: '08-14', birth_year: null, visited_before_on: '2029-07-01' },
  ]);
});

test('a list with the month first waits for the owner to say so', async () => {
  const salon = await emptySalon(api);
  const file = 'Name,Birthday\nAsha,3/4/1990\nBela,8/14/1985';
  expect((await salon.import('clients', file)).body.errors).toMatchObject([
    { line: 3, fields: ['date_order'] },
  ]);
  await ok(salon.import('clients', file, { date_order: 'month_first' }));
  expect(await salon.list('clients')).toMatchObject([{ birthday: '03-04' }, { birthday: '08-14' }]);
});

test('old ids tell namesakes without a phone apart, the second time too', async () => {
  const salon = await emptySalon(api);
  const file = 'Client ID,Name\n1,Sunita\n2,Sunita';
  expect(await ok(salon.import('clients', file))).toMatchObject({ new_count: 2, namesakes: [] });
  expect(await ok(salon.import('clients', file))).toMatchObject({ new_count: 0, updated_count: 0 });
});
