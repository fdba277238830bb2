import { afterAll, beforeAll, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { createTestDatabase } from '../../../testing/database';
import { kindOf, layOut, recordingOf } from '../../../testing/releases/recordings';
import { serveApi } from '../../../testing/serve';
import { at, THURSDAY } from '../../../testing/test-api';
import { openDatabase } from '../open-database';

const MADE = Date.UTC(2029, 0);
const STORED = 'stored@example.com';

// Each is a record that the first release linked to an account, and that holds the address STORED.
const CASES = {
  copied: { account: { email: STORED }, isDesks: false },
  'copied before the account changed its address': { mailedTo: STORED, isDesks: false },
  'of which nothing more is known': { isDesks: false },
  'typed over the one that was mailed': { mailedTo: 'then@example.com', isDesks: true },
  'typed over one that was verified': { account: { email_verified_at: MADE - 1 }, isDesks: true },
  "typed on a relative's record": { visit: { for_name: 'Asha Rao' }, isDesks: true },
  'typed before the account booked': { visit: { created_at: MADE + 1 }, isDesks: true },
};
const idOf = (name) => 1000 + Object.keys(CASES).indexOf(name);
const site = {};

function addCase(rows, name, { account, visit, mailedTo }) {
  const id = idOf(name);
  const add = (table, row) => rows[table].push({ ...rows[table][0], id, created_at: MADE, ...row });
  const person = { name: 'Asha Rao', name_key: 'asha rao', phone: `+91987654${id}` };
  const login = { username_key: `u${id}`, email: `u${id}@example.com`, referral_code: null };
  add('users', { ...person, ...login, role: 'customer', email_verified_at: null, ...account });
  add('clients', { ...person, user_id: id, email: STORED, notes: 'Allergic to PPD' });

  const booked = { client_id: id, client_name: person.name, for_name: null, idempotency_key: null };
  add('appointments', { ...booked, customer_id: id, ...visit });
  const mail = { channel: 'email', status: 'waiting' };
  if (mailedTo) add('outbox', { ...mail, appointment_id: id, user_id: id, recipient: mailedTo });
  add('appointments', { ...booked, id: id + 100, customer_id: null });
  add('outbox', { ...mail, id: id + 100, appointment_id: id + 100, user_id: null, recipient: STORED });
}

beforeAll(async () => {
  const { env, drop } = await createTestDatabase();
  async function upgraded(config) {
    const db = await openDatabase(config, { migrates: false });
    const recording = recordingOf('format-1', kindOf(db));
    for (const [name, story] of Object.entries(CASES)) addCase(recording.rows, name, story);
    const renamed = recording.rows.clients.find(({ name }) => name === 'Tara Bhatt');
    Object.assign(renamed, { name: 'Tara Bhatt-Shah', name_key: 'tara bhatt-shah' });
    await layOut(db, recording).finally(() => db.destroy());
    Object.assign(site, { ...recording, renamed, drop });
    return openDatabase(config);
  }
  Object.assign(site, await serveApi({ ...env, RATE_LIMITS: 'off' }, () => site.now, upgraded));
  site.owner = createCaller(site.url, site.cookies.owner);
});
afterAll(() => site.close().then(site.drop));

test.each(Object.entries(CASES))('an address %s', async (name, { isDesks }) => {
  const id = idOf(name);
  const client = await ok(site.owner.get(`/api/clients/${id}`));
  expect(client).toMatchObject({
    ...{ name: 'Asha Rao', notes: 'Allergic to PPD', books_online: true, email_confirmed: isDesks },
    email: isDesks ? STORED : null,
    account_email: isDesks ? null : STORED,
  });
  const { status } = await site
    .db('outbox')
    .where('id', id + 100)
    .first();
  expect(status).toBe(isDesks ? 'waiting' : 'withdrawn');
});

test("only a record that a booking made is still the account's to erase", async () => {
  const ids = [idOf('copied'), idOf('typed before the account booked')];
  expect(await site.db('clients').whereIn('id', ids).orderBy('id').pluck('user_id')).toEqual([ids[0], null]);
});

test('stored names are found without their punctuation', async () => {
  const found = await ok(site.owner.get(`/api/salons/${site.renamed.salon_id}/clients?search=dcosta`));
  expect(found).toMatchObject([{ name: "Maria D'Costa" }]);
});

test('a name that was corrected before the upgrade outlasts the next online booking', async () => {
  const { id, salon_id, name } = site.renamed;
  const booking = { salon_id, service_id: site.rows.services[0].id, date: at(THURSDAY, '17:00') };
  const visit = await ok(createCaller(site.url, site.cookies.friend).post('/api/appointments', booking));
  expect(await ok(site.owner.get(`/api/appointments/${visit.id}`))).toMatchObject({
    client_id: id,
    client_name: name,
  });
});
