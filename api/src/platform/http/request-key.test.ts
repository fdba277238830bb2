import * as contract from '@nikhaar/contract';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { CALLS, callNameOf, TABLE } from '../../testing/call-table';
import { createCaller, ok } from '../../testing/caller';
import { useRazorpay } from '../../testing/deposits';
import { openMarketplace } from '../../testing/marketplace';
import { SALON_DETAILS } from '../../testing/open-salon';
import { readEveryRow, takeSnapshot } from '../../testing/snapshot';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
useRazorpay(api);
const site = {};
const KEY = { 'Idempotency-Key': 'one tap' };

beforeAll(async () => {
  site.market = await openMarketplace(api);
  site.restore = await takeSnapshot(api.db);
});
beforeEach(async () => {
  await site.restore();
});

const CREATING = Object.keys(TABLE).filter((row) => {
  const { creates, headers } = CALLS[callNameOf(row)];
  return creates || headers?.shape['idempotency-key'];
});

/** Everything stored, but for what any write or login changes. */
async function records() {
  const { sessions: _sessions, throttles: _throttles, salons, ...others } = await readEveryRow(api.db);
  const uploads = await api.store.list('uploads/');
  return {
    ...others,
    uploads,
    salons: salons.map(({ revision: _revision, recent_writes: _writes, ...salon }) => salon),
  };
}

describe.each(CREATING)('%s', (row) => {
  const call = CALLS[callNameOf(row)];
  const [[person], inputFor] = TABLE[row];

  // A retried import of bookings or balances repeats the count, and lists its lines as they now stand.
  const outcomeOf = (answer) =>
    /^import(Bookings|Balances)/.test(row) ? [answer.new_count, answer.errors] : answer;

  function send() {
    const client = contract.createClient((path, init) => {
      init.headers.set('Cookie', site.market.people[person].cookie);
      return fetch(api.url + path, init);
    });
    return client(call, { ...inputFor?.(site.market), headers: { 'idempotency-key': 'one tap' } });
  }

  test('is answered alike when it is sent twice at once, and a third time stores nothing', async () => {
    const keysBefore = (await records()).request_keys.length;
    const [first, second] = await Promise.all([send(), send()]);
    expect(outcomeOf(second)).toEqual(outcomeOf(first));
    const before = await records();
    expect(before.request_keys).toHaveLength(keysBefore + 1);
    expect(outcomeOf(await send())).toEqual(outcomeOf(first));
    expect(await records()).toEqual(before);
  });
});

const addMember = (name, person = site.market.people.owner, salon = site.market.salon) =>
  person.post(`/api/salons/${salon.id}/staff`, { name }, KEY);

test('a retry with a changed field is told that the first was saved', async () => {
  await ok(addMember('Tenzin'));
  expect(await addMember('Tenzing')).toMatchObject({
    status: 409,
    body: { code: 'idempotency_key_reused', message: expect.stringContaining('already saved') },
  });
});

test('a retry does not bring back what has been removed', async () => {
  const { id } = await ok(addMember('Tenzin'));
  await ok(site.market.people.owner.delete(`/api/staff/${id}`));
  expect((await addMember('Tenzin')).body.message).toContain('has since been removed');
});

test('a refusal leaves the key unused', async () => {
  const { people, salon } = site.market;
  const refused = await people.owner.post(
    `/api/salons/${salon.id}/staff`,
    { name: 'A', service_ids: [99_999] },
    KEY,
  );
  expect(refused.status).toBe(400);
  expect((await addMember('Tenzin')).status).toBe(201);
});

test('one key means different things to two users, and at two addresses', async () => {
  const { people, unlisted } = site.market;
  const salons = [];
  for (const owner of [people.owner, people.otherOwner])
    salons.push(await ok(owner.post('/api/salons', SALON_DETAILS, KEY)));
  expect(salons[0].id).not.toBe(salons[1].id);

  const members = [await ok(addMember('Tenzin')), await ok(addMember('Tenzin', people.owner, unlisted))];
  expect(members[0].id).not.toBe(members[1].id);
});

test('money is taken once whichever login retries, and not shown to one that has lost access', async () => {
  const { people, salon, deskLogin } = site.market;
  const sell = (person) =>
    person.post(`/api/salons/${salon.id}/gift-cards`, { amount: 700, method: 'cash' }, KEY);
  expect(await ok(sell(people.owner))).toEqual(await ok(sell(people.desk)));
  await ok(people.owner.delete(`/api/desk-logins/${deskLogin.id}`));
  expect((await sell(people.desk)).status).toBe(403);
});

test('a link that is asked for again from a new session works', async () => {
  const { people, salon } = site.market;
  const invite = (owner) => ok(owner.post(`/api/salons/${salon.id}/desk-invitations`, {}, KEY));
  const first = await invite(people.owner);

  const later = await api.signIn('salon_owner');
  await api.db('sessions').where({ user_id: later.user.id }).update({ user_id: people.owner.user.id });
  const second = await invite(later);
  expect(second.id).toBe(first.id);
  expect(await ok(people.otherOwner.get(`/api/desk-links/${second.token}`))).toMatchObject({
    salon_id: salon.id,
  });
});

test('a repeated registration signs in only with the right password', async () => {
  const account = { username: 'newcomer', name: 'New Comer', email: 'new@example.com' };
  const register = (caller, password) => caller.post('/api/register', { ...account, password }, KEY);
  const { id } = await ok(register(api.visitor(), 'marigold-tuesday'));

  const [stranger, again] = [createCaller(api.url), createCaller(api.url)];
  expect((await register(stranger, 'jasmine-thursday')).status).toBe(401);
  expect(stranger.cookie).toBe('');
  await ok(register(again, 'marigold-tuesday'));
  expect(await ok(again.get('/api/user'))).toMatchObject({ id });
});
