import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDesk } from '../../testing/open-desk';
import { openSalon } from '../../testing/open-salon';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

async function salonWithClients() {
  const salon = await openSalon(api);
  const path = `/api/salons/${salon.id}/clients`;
  const find = (search = '') => ok(salon.owner.get(`${path}?${new URLSearchParams({ search })}`));
  return { ...salon, path, find, add: (fields) => salon.owner.post(path, fields) };
}

describe('searching', () => {
  const salon = {};
  beforeAll(async () => {
    Object.assign(salon, await salonWithClients());
    await ok(salon.add({ name: 'Asha Rao', phone: '98765 43210', email: 'Asha@example.com' }));
    await ok(salon.add({ name: 'Meera Rao', phone: '098765-43210' }));
    await ok(salon.add({ name: 'प्रिया शर्मा', phone: '9123456789' }));
    await ok(salon.add({ name: 'Aarti Renée', phone: '70000 98765' }));
    await ok(salon.add({ name: 'Rao Saheb' }));
  });

  test.each([
    ['+91 (0) 98765 43210', ['Asha Rao', 'Meera Rao']],
    ['98765', ['Asha Rao', 'Meera Rao', 'Aarti Renée']],
    ['0912', ['प्रिया शर्मा']],
    ['0009', ['Aarti Renée']],
    ['६७८९', ['प्रिया शर्मा']],
    ['RAO', ['Rao Saheb', 'Asha Rao', 'Meera Rao']],
    ['rao  asha', ['Asha Rao']],
    ['renee', ['Aarti Renée']],
    ['शर्मा', ['प्रिया शर्मा']],
    ['asha@ex', ['Asha Rao']],
    ['%', []],
    ['?', []],
  ])('for %s finds %j', async (search, names) => {
    expect((await salon.find(search)).map((client) => client.name)).toEqual(names);
  });

  test('pages by name and counts them all', async () => {
    const { body, headers } = await salon.owner.get(`${salon.path}?per_page=2&page=2`);
    expect(body.map((client) => client.name)).toEqual(['Meera Rao', 'Rao Saheb']);
    expect(headers.get('X-Total-Count')).toBe('5');
  });
});

test('an online customer appears with their history, spend and no-shows', async () => {
  const salon = await salonWithClients();
  const customer = await api.signIn('customer', { name: 'Asha Rao', phone: '+919876543210' });
  const outcomes = { '10:00': 'completed', '11:00': 'completed', '14:00': 'no_show', '15:00': 'cancelled' };
  const visits = [];
  for (const time of Object.keys(outcomes)) visits.push(await ok(salon.book(customer, time)));
  api.setTime(THURSDAY, '09:00');
  for (const [index, status] of Object.values(outcomes).entries()) {
    await ok(salon.owner.put(`/api/appointments/${visits[index].id}/status`, { status }));
  }

  const [client] = await salon.find();
  expect(client).toMatchObject({
    phone_display: '98765 43210',
    books_online: true,
    visit_count: 2,
    spend: 1000,
    no_show_count: 1,
    last_visit_at: at(WEDNESDAY, '11:00'),
  });
  const history = await ok(salon.owner.get(`/api/clients/${client.id}/appointments`));
  expect(history.map((visit) => visit.status)).toEqual(['cancelled', 'no_show', 'completed', 'completed']);
});

test('one name with one phone is one client, however either is typed', async () => {
  const salon = await salonWithClients();
  await ok(salon.add({ name: 'Asha Rao', phone: '98765 43210' }));
  expect((await salon.add({ name: 'asha  RAO', phone: '+919876543210' })).status).toBe(409);

  const meera = await ok(salon.add({ name: 'Meera Rao', phone: '9876543210' }));
  expect((await salon.owner.put(`/api/clients/${meera.id}`, { name: 'Asha Rao' })).status).toBe(409);
  expect((await salon.add({ name: 'Kabir', phone: '98765' })).body.errors).toHaveProperty('phone');
  expect(await salon.find()).toHaveLength(2);
});

test('an edit changes what it is given, and blank text clears a field', async () => {
  const salon = await salonWithClients();
  const { id } = await ok(salon.add({ name: 'Asha', phone: '9876543210', email: 'asha@example.com' }));
  const notes = 'Likes "short", no heat 💇\nAllergic to PPD';

  const edited = await ok(salon.owner.put(`/api/clients/${id}`, { name: 'Zoya', notes, email: '' }));
  expect(edited).toMatchObject({ name: 'Zoya', phone: '+919876543210', email: null, notes });
  expect(await salon.find('zoya')).toMatchObject([edited]);
});

describe('searching without punctuation', () => {
  const NAMES = [
    "Maria D'Costa",
    'Leon D’Souza',
    'A.K. Sharma',
    'Anne-Marie Núñez',
    'Sai Ram',
    'ज़ोया ख़ान',
    'Ramesh',
  ];
  const salon = {};
  beforeAll(async () => {
    Object.assign(salon, await salonWithClients());
    for (const name of NAMES) await ok(salon.add({ name }));
  });

  test.each([
    ['dcosta', [0]],
    ['d costa', [0]],
    ['D’Costa maria', [0]],
    ['dʼcosta', [0]],
    ["d'souza", [1]],
    ['d`souza', [1]],
    ['ak sharma', [2]],
    ['a. k. sharma', [2]],
    ['annemarie', [3]],
    ['anne–marie nunez', [3]],
    ['sairam', [4]],
    ['जोया खान', [5]],
    ['ram', [6, 4]],
  ])('for %s', async (search, found) => {
    expect((await salon.find(search)).map(({ name }) => NAMES.indexOf(name))).toEqual(found);
  });
});

test("another salon's owner reaches no client", async () => {
  const salon = await salonWithClients();
  const { id } = await ok(salon.add({ name: 'Asha Rao' }));
  const rival = await api.signIn('salon_owner');
  expect((await rival.get(`/api/clients/${id}`)).status).toBe(404);
  expect((await rival.put(`/api/clients/${id}`, { notes: '' })).status).toBe(404);
  expect((await rival.get(salon.path)).status).toBe(403);
});

test('the desk is told whom a name and a phone would book', async () => {
  const salon = await salonWithClients();
  const { id } = await ok(salon.add({ name: 'Asha Rao', phone: '98765 43210', notes: 'Allergic to PPD' }));
  const match = async (name, number) =>
    (await ok(salon.owner.get(`${salon.path}/match?${new URLSearchParams({ name, number })}`))).client;

  expect(await match(' asha  RAO', '+91 98765-43210')).toMatchObject({ id, notes: 'Allergic to PPD' });
  expect(await match('Meera Rao', '98765 43210')).toBeNull();
  expect(await match('Asha Rao', '98765 432')).toBeNull();
});

test('namesakes without phones differ by the visit that each has open', async () => {
  const desk = await openDesk(api);
  await ok(desk.walkIn('11:00', { name: 'Sonu' }));
  await ok(desk.walkIn('15:00', { name: 'Sonu' }));
  await desk.mark(await ok(desk.walkIn('17:00', { name: 'Sonu' })), 'cancelled');
  const clients = await ok(desk.owner.get(`/api/salons/${desk.id}/clients`));
  expect(clients.map((client) => client.open_visit_at)).toEqual([
    at(WEDNESDAY, '11:00'),
    at(WEDNESDAY, '15:00'),
    null,
  ]);
});

test.each([
  ['phone', { name: 'Asha Rao', phone: '91234 56789' }],
  ['name', { name: 'Meera Rao', phone: '98765 43210' }],
])('an edit that makes a twin blames the %s that changed', async (field, before) => {
  const salon = await salonWithClients();
  const asha = { name: 'Asha Rao', phone: '98765 43210' };
  await ok(salon.add(asha));
  const { id } = await ok(salon.add(before));
  const { body } = await salon.owner.put(`/api/clients/${id}`, asha);
  expect(Object.keys(body.errors)).toEqual([field]);
});
