import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { tableNames } from '../../platform/db/tables';
import { ok } from '../../testing/caller';
import { emptySalon, importsAt } from '../../testing/imports';
import { openTill, paid } from '../../testing/open-till';
import { sellPackage } from '../../testing/packages';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { checkBooks } from '../sales';
import { RECORD_TABLES } from './records';

const api = useTestApi();
const STEPS = ['services', 'clients', 'products', 'balances', 'appointments'];
const NOTE = '=1+1\n"No" ammonia; 6%, @roots 💇';

async function download({ id, owner }) {
  const response = await fetch(`${api.url}/api/salons/${id}/export`, { headers: { cookie: owner.cookie } });
  expect(response.headers.get('Content-Disposition')).toMatch(/everything-[\d-]+\.zip/);
  const zip = Buffer.from(await response.arrayBuffer());
  const files = Object.entries(unzipSync(zip)).map(([name, content]) => [
    name,
    Buffer.from(content).toString(),
  ]);
  return { zip, files: Object.fromEntries(files) };
}

async function busySalon() {
  const till = await openTill(api);
  const add = (path, body) => ok(till.post(`salons/${till.id}/${path}`, body));
  const odd = await till.addService({
    name: '=Cut, Wash & "Blow" + Dry',
    price: 1500,
    price_from: true,
    duration: 45,
    cleanup_minutes: 15,
  });
  const forMen = await till.addService({ name: 'Haircut', audience: 'men', price: 300, duration: 30 });
  const member = await add('staff', { name: "D'Souza, Anu & Co" });
  const clients = [];
  for (const client of [
    { name: '@Priya "Pia", Jr.', phone: '+44 7911 123456', notes: NOTE },
    { name: 'Nil', phone: '91234 56780' },
  ])
    clients.push(await add('clients', client));
  const [priya, nil] = clients;
  await ok(importsAt(till).import('clients', 'Name,Notes,DOB\nसुनीता,Aundh,29 Feb\nसुनीता,Baner,5/1/90'));
  const [sunita, namesake] = await api
    .db('clients')
    .where({ salon_id: till.id, name: 'सुनीता' })
    .orderBy('id');

  const client_id = till.client.id;
  const wallet = await sellPackage(till, 'wallet', { name: '+Gold, "Plus"' });
  await ok(till.owner.put(`/api/client-packages/${wallet.id}`, { shared_with: [priya.id] }));
  await sellPackage(till, 'sittings', { service_id: forMen.id });
  await ok(till.sell({ client_id, lines: [till.cut({ price: 1200 })], ...paid('wallet', 1200) }));
  await ok(till.sell({ client_id, lines: [till.cut({ service_id: forMen.id, use_package: true })] }));
  await sellPackage(till, 'membership');
  for (const [{ id }, price] of [
    [sunita, 400],
    [namesake, 700],
    [nil, 90],
  ])
    await ok(till.sell({ client_id: id, lines: [till.cut({ price })], due: price }));
  await add('gift-cards', { amount: 1500, months: 12, method: 'cash', recipient: '-Mum' });
  await ok(importsAt(till).import('balances', 'Name,Wallet,Expiry\nOld Friend,900,1/1/29'));

  const book = ({ id }, date, services, note) =>
    add('appointments', {
      client_id: id,
      date,
      note,
      service_ids: services.map(({ service_id }) => service_id),
      staff_ids: services.map(({ staff_id }) => staff_id),
    });
  const first = { service_id: odd.id, staff_id: member.id };
  await book(priya, at(WEDNESDAY, '10:00'), [first, till.cut()], NOTE);
  await book(namesake, at(WEDNESDAY, '16:30'), [till.cut({ service_id: forMen.id })]);
  await book(nil, at(THURSDAY, '12:00'), [first]);
  return till;
}

/** What must survive a move, read from the tables and without their ids. */
async function stateOf({ id: salon_id }) {
  const { db } = api;
  const client = ['clients.name as client', 'clients.phone', 'clients.notes'];
  const ofClients = (table) =>
    db(`${table} as own`)
      .join('clients', 'clients.id', 'own.client_id')
      .where('clients.salon_id', salon_id)
      .select(client);
  const queries = {
    services: db('services')
      .where({ salon_id })
      .select('name', 'price', 'price_from', 'duration', 'cleanup_minutes', 'category', 'audience'),
    products: db('products').where({ salon_id }).select('name', 'price', 'gst_rate', 'hsn', 'stock'),
    clients: db('clients')
      .where({ salon_id })
      .select(...client, 'email', 'birthday', 'birth_year'),
    packages: ofClients('client_packages')
      .leftJoin('services', 'services.id', 'service_id')
      .select(
        'kind',
        'own.name',
        'remaining',
        'worth',
        'percent_off',
        'expires_on',
        'services.price',
        db.raw('paid is null as unpriced'),
      ),
    shares: ofClients('package_shares'),
    dues: ofClients('due_entries').sum({ due: 'amount' }).groupBy('clients.id'),
    cards: db('gift_cards')
      .where({ salon_id })
      .select('balance', 'recipient', 'expires_at', db.raw('coalesce(old_code_key, code) as code')),
    visits: ofClients('appointments')
      .join('appointment_items as item', 'item.appointment_id', 'own.id')
      .select(
        'own.starts_at as visit',
        'ends_at',
        'status',
        'note',
        'total_price',
        'position',
        'item.name',
        'staff_name',
        'price',
        'price_from',
        'item.starts_at',
        'held_until',
      ),
  };
  const state = {};
  for (const [name, query] of Object.entries(queries)) {
    state[name] = (await query).map((row) => JSON.stringify(row)).sort();
    expect(state[name], name).not.toEqual([]);
  }
  return state;
}

const old = {};
beforeAll(async () => {
  const neighbour = await openTill(api);
  await ok(
    importsAt(neighbour).import('balances', 'Name,Wallet,Due,Gift Card\nNextdoor,987654,987654,987654'),
  );
  old.salon = await busySalon();
  Object.assign(old, await download(old.salon));
});

test('the download moves into an empty salon with the same menu, clients, balances and upcoming visits', async () => {
  const salon = await emptySalon(api);
  for (const step of STEPS) {
    const { unknown = [], errors, namesakes } = await ok(salon.preview(step, old.zip));
    expect([errors.length, namesakes, unknown.filter(({ field }) => field !== 'staff')], step).toEqual([
      unknown.length,
      [],
      [],
    ]);
    await ok(
      salon.import(step, old.zip, {
        matches: unknown.map(({ field, text }) => ({ field, text, as: 'new' })),
      }),
    );
  }
  expect(await stateOf(salon)).toEqual(await stateOf(old.salon));
  expect(await checkBooks(api.db, salon.id)).toEqual([]);

  for (const step of STEPS) {
    const file = old.files[`${step.replace('appointments', 'bookings')}.csv`];
    for (const into of [salon, importsAt(old.salon)])
      expect(await ok(into.import(step, file)), step).toMatchObject({ new_count: 0 });
  }
});

test('no cell is a formula, a secret or another salon’s', () => {
  for (const [name, text] of Object.entries(old.files).filter(([name]) => name.endsWith('.csv'))) {
    const [header, ...rows] = parse(text, { bom: true });
    expect(header.join(), name).not.toMatch(/token|hash|password|customer_id/);
    expect(
      rows.flat().filter((cell) => /^[=+@]|^-(?!\d+$)|Nextdoor|^987654$/.test(cell)),
      name,
    ).toEqual([]);
  }
  const payments = parse(old.files['records/payments.csv'], { bom: true, columns: true });
  expect(payments).toContainEqual(
    expect.objectContaining({ kind: 'gift_card_sale', amount: '1500', created_at: '2030-01-07 09:00' }),
  );
});

test('every table that belongs to a salon is in the download, or is known to be left out', async () => {
  const asOwnFiles = ['clients', 'client_notes', 'client_messages', 'memberships'];
  // Links and logins, other people's accounts, and what is only worked out from the rest.
  // biome-ignore format: a list of words
  const leftOut = [
    'calendar_feeds', 'desk_invitations', 'stylist_logins', 'razorpay_keys', 'favourites', 'admin_actions', 'outbox',
    'daily_totals', 'holds', 'salons_to_total', 'tax_prefixes', 'import_marks',
  ];
  const missing = [];
  for (const table of await tableNames(api.db)) {
    if ([...RECORD_TABLES, ...asOwnFiles, ...leftOut].includes(table)) continue;
    if ('salon_id' in (await api.db(table).columnInfo())) missing.push(table);
  }
  expect(missing).toEqual([]);
});
