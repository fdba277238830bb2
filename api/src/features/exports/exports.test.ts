import { DAY_MS } from '@nikhaar/contract';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { insertMany } from '../../platform/db/insert-many';
import { ok } from '../../testing/caller';
import { emptySalon } from '../../testing/imports';
import { openSalon } from '../../testing/open-salon';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

const NOTE = 'Short, "not too short" 💇‍♀️\nNo heat';

/** The file's own bytes: reading an answer as text would drop its byte-order mark. */
async function download({ id, owner }, path) {
  const response = await fetch(`${api.url}/api/salons/${id}/${path}`, { headers: { Cookie: owner.cookie } });
  const file = Buffer.from(await response.arrayBuffer());
  return { file, headers: response.headers, rows: parse(file, { bom: true, columns: true }) };
}

const withoutIds = (records) => records.map(({ id: _id, salon_id: _salon, ...fields }) => fields);

test('visits are in IST, and keep a Devanagari name and an awkward note', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'प्रिया शर्मा', phone: '+919123456789' });
  const visit = await ok(salon.book(customer, '10:00', { note: NOTE }));
  await ok(salon.book(customer, '10:00', { date: at(THURSDAY, '10:00') }));

  const { file, headers, rows } = await download(
    salon,
    `appointments/export?from=${WEDNESDAY}&to=${WEDNESDAY}`,
  );
  expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(headers.get('Content-Disposition')).toContain('gulmohar-hair-studio-visits-2030-01-07.csv');
  expect(file.toString()).toMatch(/^\uFEFFBooking,.*Note\r\n/);
  expect(rows).toMatchObject([
    {
      Booking: String(visit.id),
      Date: WEDNESDAY,
      'Start (IST)': '10:00',
      Client: 'प्रिया शर्मा',
      Phone: '91234 56789',
      Members: 'Meher',
      Quoted: '500',
      Charged: '',
      Note: NOTE,
    },
  ]);
  expect((await download(salon, 'appointments/export')).rows).toHaveLength(2);
});

test('clients are text to a spreadsheet, never formulas, and import again unchanged', async () => {
  const [salon, other] = [await emptySalon(api), await emptySalon(api)];
  for (const client of [
    { name: '=1+1', phone: '+1 213 373 4253', notes: "'@home" },
    { name: 'Asha; Rao', phone: '022 2345 6789', email: 'asha@example.com', notes: '- 10%' },
    { name: 'प्रिया शर्मा', phone: '9123456789', notes: NOTE },
  ]) {
    await ok(salon.owner.post(`/api/salons/${salon.id}/clients`, client));
  }

  const { file, rows } = await download(salon, 'clients/export');
  expect(rows.map(({ Name, Phone, Notes }) => [Name, Phone, Notes])).toEqual([
    ["'=1+1", "'+1 213 373 4253", "''@home"],
    ['Asha; Rao', '022 2345 6789', "'- 10%"],
    ['प्रिया शर्मा', '91234 56789', NOTE],
  ]);
  await ok(other.import('clients', file));
  expect(withoutIds(await other.list('clients'))).toEqual(withoutIds(await salon.list('clients')));
});

test('a menu imports again unchanged', async () => {
  const [salon, other] = [await emptySalon(api), await emptySalon(api)];
  for (const service of [
    { name: '+ Add-on </script>', price: 100, duration: 5, description: NOTE },
    { name: 'Haircut', price: 2500, price_from: true, duration: 90, cleanup_minutes: 15, audience: 'women' },
    { name: 'Haircut', price: 300, duration: 30, audience: 'men', category: 'Quick fixes' },
  ]) {
    await ok(salon.owner.post('/api/services', { salon_id: salon.id, ...service }));
  }

  const { file } = await download(salon, 'services/export');
  await ok(other.import('services', file));
  expect(withoutIds(await other.list('services'))).toEqual(withoutIds(await salon.list('services')));
  expect(await ok(salon.import('services', file))).toMatchObject({ new_count: 0, ignored_columns: [] });
});

test('a desk login uses the clients, but cannot export or import', async () => {
  const salon = await emptySalon(api);
  const desk = await api.signIn('salon_owner');
  await api
    .db('memberships')
    .insert({ salon_id: salon.id, user_id: desk.user.id, role: 'desk', created_at: api.now });

  const path = `/api/salons/${salon.id}`;
  expect((await desk.post(`${path}/clients`, { name: 'Asha' })).status).toBe(201);
  for (const what of ['clients', 'services', 'appointments']) {
    expect((await desk.get(`${path}/${what}/export`)).status).toBe(403);
  }
  const form = new FormData();
  form.set('file', new Blob(['Name\nMeera']));
  expect((await desk.post(`${path}/clients/import?dry_run=true`, form)).status).toBe(403);
});

test('more visits than are read at once all come, once each and in order of time', async () => {
  const salon = await openSalon(api);
  const booked = await ok(salon.book(await api.signIn('customer'), '10:00'));
  const { id, ...visit } = await api.db('appointments').where('id', booked.id).first();
  const copies = Array.from({ length: 600 }, (_, age) => ({
    ...visit,
    id: id + age + 1,
    starts_at: visit.starts_at - (age + 1) * DAY_MS,
  }));
  await insertMany(api.db, 'appointments', copies);

  const { rows } = await download(salon, 'appointments/export');

  expect(rows.map((row) => Number(row.Booking))).toEqual([id, ...copies.map((copy) => copy.id)].reverse());
});
