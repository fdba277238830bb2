import { describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openTill, paid } from '../../testing/open-till';
import { addPackage, sellPackage } from '../../testing/packages';
import { readEveryRow } from '../../testing/snapshot';
import { MONDAY, useTestApi } from '../../testing/test-api';

const api = useTestApi();
const addClient = (till, name) => ok(till.owner.post(`/api/salons/${till.id}/clients`, { name }));
const sitting = (till, client = till.client) =>
  till.sell({ client_id: client.id, lines: [till.cut({ use_package: true })] });
const change = (till, held, fields) => till.owner.put(`/api/client-packages/${held.id}`, fields);

describe('on sale', () => {
  test.each([
    ['sittings', { service_id: null }, 'service_id'],
    ['sittings', { service_id: 999_999 }, 'service_id'],
    ['sittings', { sittings: null }, 'sittings'],
    ['wallet', { value: 9000 }, 'value'],
    ['membership', { percent_off: null }, 'percent_off'],
    ['membership', { percent_off: 101 }, 'percent_off'],
    ['membership', { name: ' club ' }, 'name'],
  ])('%s with %o is refused on %s, and stores nothing', async (kind, fields, field) => {
    const till = await openTill(api);
    await addPackage(till, 'membership');
    const before = await readEveryRow(api.db);
    const terms = {
      name: 'New',
      price: '₹10,000',
      valid_months: 6,
      service_id: till.haircut.id,
      sittings: 6,
    };
    const { body } = await till.post(`salons/${till.id}/packages`, { ...terms, kind, ...fields });
    expect(Object.keys(body.errors)).toEqual([field]);
    expect(await readEveryRow(api.db)).toEqual(before);
  });

  test('a change or a withdrawal leaves what was sold, and sittings outlast their service', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'sittings');
    const [{ id }] = await till.read(`salons/${till.id}/packages`);
    expect(await ok(till.owner.put(`/api/packages/${id}`, { sittings: 5 }))).toMatchObject({
      sittings: 5,
      price: 2400,
    });
    await ok(till.owner.delete(`/api/services/${till.haircut.id}`));

    expect((await till.read(`salons/${till.id}/till`)).packages).toEqual([]);
    expect(
      (await till.sell({ client_id: till.client.id, lines: [{ package_id: id }], due: 2400 })).status,
    ).toBe(400);
    expect((await ok(sitting(till))).packages).toMatchObject([{ id: held.id, used: 1, left: 5 }]);
  });

  test("another salon's package cannot be sold", async () => {
    const [till, other] = [await openTill(api), await openTill(api)];
    const { id } = await addPackage(other, 'wallet');
    const { body } = await till.sell({
      client_id: till.client.id,
      lines: [{ package_id: id }],
      ...paid('cash', 10_000),
    });
    expect(body.errors).toEqual({ 'lines.0.package_id': 'That package is not on sale at this salon' });
  });
});

test('a package is good through its last day, and the owner can extend but not shorten it', async () => {
  const till = await openTill(api);
  const held = await sellPackage(till, 'sittings', { valid_months: 1 });
  expect([MONDAY, held.expires_on]).toEqual(['2030-01-07', '2030-02-07']);
  await api.db('sessions').update({ expire: Date.UTC(2100) });
  api.setTime('2030-02-07', '23:59');
  await ok(sitting(till));
  api.setTime('2030-02-08', '00:00');
  expect((await sitting(till)).body.code).toBe('package_short');
  expect(await till.read(`salons/${till.id}/packages-owed`)).toMatchObject({
    owed: 0,
    expired: { count: 1, worth: 2000 },
  });

  expect((await change(till, held, { expires_on: '2030-02-01' })).body.message).toContain(
    'cannot be shortened',
  );
  const extended = await ok(change(till, held, { expires_on: '2030-03-01' }));
  expect(extended.entries.map(({ kind }) => kind)).toEqual(['sold', 'used', 'extended']);
  await ok(sitting(till));
});

test('only the named relatives share a package, also on one family bill', async () => {
  const till = await openTill(api);
  const held = await sellPackage(till, 'sittings', { sittings: 3 });
  const daughter = await addClient(till, 'Mira Khan');
  const visits = [
    await ok(till.walkIn('11:00', { client_id: till.client.id })),
    await ok(till.walkIn('12:00', { client_id: daughter.id })),
  ];
  const bill = () =>
    till.sell({
      appointment_ids: visits.map(({ id }) => id),
      lines: visits.map(({ id }) => till.cut({ appointment_id: id, use_package: true })),
    });
  expect((await bill()).body.errors).toEqual({
    'lines.1.use_package': 'This client has no sitting of Haircut left',
  });

  const stranger = (await openTill(api)).client;
  expect((await change(till, held, { shared_with: [stranger.id] })).status).toBe(400);
  await ok(change(till, held, { shared_with: [daughter.id, daughter.id, till.client.id] }));
  expect((await ok(bill())).packages).toMatchObject([{ used: 2, left: 1 }]);
  expect((await till.read(`clients/${daughter.id}`)).packages).toMatchObject([
    { name: 'Six haircuts', left: 1 },
  ]);
  await ok(change(till, held, { shared_with: [] }));
  expect((await sitting(till, daughter)).status).toBe(409);
});

test('a merge keeps packages, shares and links, and a holder cannot be deleted', async () => {
  const till = await openTill(api);
  const held = await sellPackage(till, 'wallet');
  const [kept, relative] = [await addClient(till, 'Zoya K'), await addClient(till, 'Mira Khan')];
  await ok(change(till, held, { shared_with: [kept.id, relative.id] }));
  const { token } = await ok(till.post(`clients/${till.client.id}/packages-link`, {}));
  await ok(till.post(`clients/${kept.id}/merge`, { client_id: till.client.id }));

  expect(await till.read(`clients/${kept.id}/packages`)).toMatchObject([
    { client: { id: kept.id }, shared_with: [{ id: relative.id }], left: 12_000 },
  ]);
  expect((await till.read(`package-links/${token}`)).packages).toHaveLength(1);
  expect((await till.owner.delete(`/api/clients/${kept.id}`)).status).toBe(409);
  await ok(till.owner.delete(`/api/clients/${relative.id}`));
});

test("the private link shows a client's own entries to anybody who has it, until it is renewed", async () => {
  const till = await openTill(api);
  const held = await sellPackage(till, 'sittings');
  const daughter = await addClient(till, 'Mira Khan');
  await ok(change(till, held, { shared_with: [daughter.id] }));
  await ok(sitting(till));
  const link = async (client, body = {}) =>
    (await ok(till.post(`clients/${client.id}/packages-link`, body))).token;
  const open = (token) => api.visitor().get(`/api/package-links/${token}`);

  const token = await link(till.client);
  const own = await ok(open(token));
  expect(own.packages).toMatchObject([
    { left: 5, shared_by: null, entries: [{ amount: 6 }, { amount: -1 }] },
  ]);
  expect(JSON.stringify(own)).not.toContain('01234');
  expect((await ok(open(await link(daughter)))).packages).toMatchObject([
    { left: 5, shared_by: 'Zoya Khan', entries: [] },
  ]);
  expect(await link(till.client)).toBe(token);
  await link(till.client, { renew: true });
  expect((await open(token)).status).toBe(404);
});

test('unused balances are reported as money owed, at the price paid', async () => {
  const till = await openTill(api);
  await sellPackage(till, 'wallet');
  await sellPackage(till, 'membership');
  await sellPackage(till, 'sittings', { valid_months: 1 });
  await ok(sitting(till));
  api.setTime('2030-01-08', '10:00');

  expect(await till.read(`salons/${till.id}/packages-owed`)).toEqual({
    owed: 12_000,
    sittings: { count: 1, left: 5, worth: 2000 },
    wallets: { count: 1, left: 12_000, worth: 10_000 },
    memberships: 1,
    expiring: { count: 1, worth: 2000 },
    expired: { count: 0, worth: 0 },
  });
  const kinds = async (query) =>
    (await till.read(`salons/${till.id}/client-packages?${query}`)).map(({ kind }) => kind);
  expect(await kinds('')).toEqual(['sittings', 'wallet', 'membership']);
  expect(await kinds('only=expiring')).toEqual(['sittings']);
  expect(await kinds('kind=wallet')).toEqual(['wallet']);
  expect((await till.read('user/account')).open_salons).toMatchObject([{ owed: 12_000 }]);
});
