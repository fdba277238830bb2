import { describe, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { SALON_DETAILS } from '../../../testing/open-salon';
import { gstinFor, openTill, paid, tillAt } from '../../../testing/open-till';
import { addPackage, sellPackage } from '../../../testing/packages';
import { THURSDAY, useTestApi } from '../../../testing/test-api';

const api = useTestApi();

async function openFirst(tax) {
  const till = await openTill(api, tax);
  const ask = (fields, headers, caller = till.owner) =>
    caller.post('/api/salons', { ...SALON_DETAILS, copy_from_id: till.id, ...fields }, headers);
  return {
    ...till,
    ask,
    put: (path, body) => ok(till.owner.put(`/api/${path}`, body)),
    salonCount: async () => (await till.read('my-salons')).length,
    async copy(fields = { prefix: 'br' }) {
      const salon = await ok(ask(fields));
      return { ...salon, ...tillAt(api, { ...salon, owner: till.owner }) };
    },
  };
}

const withoutIds = (records) =>
  records.map(({ id: _id, salon_id: _salon, created_at: _created, ...rest }) => rest);

test('a branch has the menu, products and packages that are on sale, with no stock, clients or balances', async () => {
  const first = await openFirst();
  const { id, owner, read } = first;
  const addService = (fields) => ok(owner.post('/api/services', { salon_id: id, duration: 30, ...fields }));
  const dropped = await addService({ name: 'Perm', price: 900 });
  await addService({ name: 'Balayage', price: 4000, price_from: true, category: 'Hair Coloring' });
  await addPackage(first, 'sittings', { name: 'Three perms', service_id: dropped.id });
  await sellPackage(first, 'sittings');
  await addPackage(first, 'wallet');
  await first.put(`salons/${id}/tax/rates`, { service_id: dropped.id, gst_rate: 12 });
  await ok(owner.delete(`/api/services/${dropped.id}`));
  const gel = await ok(owner.post(`/api/salons/${id}/products`, { name: 'Gel', price: 99, gst_rate: 5 }));
  await ok(owner.delete(`/api/products/${gel.id}`));
  const next_gst_rate = { rate: 5, date: THURSDAY };
  const serum = await first.put(`products/${first.serum.id}`, { barcode: '8901030865237', next_gst_rate });

  const branch = await first.copy();

  const menu = await read(`salons/${branch.id}/services`);
  expect(withoutIds(menu)).toEqual(withoutIds(await read(`salons/${id}/services`)));
  const products = await read(`salons/${branch.id}/products`);
  expect(withoutIds(products)).toEqual(withoutIds([{ ...serum, stock: 0 }]));
  expect(await read(`salons/${branch.id}/packages`)).toMatchObject([
    { name: 'Six haircuts', service_id: menu.find(({ name }) => name === first.haircut.name).id },
    { name: 'Gold wallet', price: 10_000, value: 12_000 },
  ]);
  expect(await api.db('service_rates').where('salon_id', branch.id)).toEqual([]);
  expect((await read(`salons/${branch.id}/packages-owed`)).owed).toBe(0);
  expect(await api.db('clients').where('salon_id', branch.id)).toEqual([]);
  expect((await api.db('salons').where('id', branch.id).first()).service_count).toBe(menu.length);
  expect((await read(`products/${serum.id}`)).stock).toBe(10);
});

test('a branch has the settings that it is not given, and is neither listed nor on Premium', async () => {
  const first = await openFirst();
  const rules = {
    booking_window_days: 7,
    min_notice_minutes: 90,
    auto_confirm: true,
    amenities: ['Parking'],
  };
  const { business_hours } = await first.put(`salons/${first.id}`, { ...rules, paused_today: true });
  await first.put(`salons/${first.id}/upi`, { upi_id: 'gulmohar@examplebank' });
  await first.put(`salons/${first.id}/referral-offer`, { reward: 150 });

  const branch = await first.copy({ prefix: 'BR', name: 'Gulmohar Baner', min_notice_minutes: 15 });

  expect(branch).toMatchObject({
    ...rules,
    ...{ name: 'Gulmohar Baner', min_notice_minutes: 15, business_hours },
    ...{ is_active: false, paused_today: false },
  });
  expect(await first.read(`salons/${branch.id}/upi`)).toEqual({ upi_id: 'gulmohar@examplebank' });
  expect((await first.read(`salons/${branch.id}/referral-offer`)).reward).toBe(150);
  expect((await first.read(`salons/${branch.id}/billing`)).premium).toBe(false);
});

test('a branch asks for the same deposits, on its own copies of the services', async () => {
  const first = await openFirst();
  const charge = { amount: 20, unit: 'percent' };
  const rules = { no_shows: { ...charge, count: 2 }, notice_hours: 24 };
  await first.put(`salons/${first.id}/upi`, { upi_id: 'gulmohar@examplebank' });
  await first.put(`salons/${first.id}/deposit-settings`, {
    ...rules,
    services: [{ ...charge, service_id: first.haircut.id }],
  });

  const { id } = await first.copy();

  const haircut = (await first.read(`salons/${id}/services`)).find(({ name }) => name === first.haircut.name);
  expect(await first.read(`salons/${id}/deposit-settings`)).toMatchObject({
    ...rules,
    services: [{ ...charge, service_id: haircut.id }],
  });
});

describe('GST', () => {
  test("a branch's first bill is a tax invoice in its own series, at the copied rate and price", async () => {
    const first = await openFirst({ add_tax: true });
    await first.put(`salons/${first.id}/tax/rates`, { service_id: first.haircut.id, gst_rate: 18 });
    await ok(first.sell({ lines: [first.cut()], ...paid('cash', 525) }));
    const branch = await first.copy();

    const menu = await first.read(`salons/${branch.id}/services`);
    const service_id = menu.find(({ name }) => name === first.haircut.name).id;
    expect(await ok(branch.sell({ lines: [{ service_id }], ...paid('cash', 525) }))).toMatchObject({
      number: 'BR/29-30/00001',
      issuer: { gstin: gstinFor(first.id), legal_name: 'Gulmohar Salons LLP' },
      lines: [{ gst_rate: 18 }],
    });
    const again = await first.owner.put(`/api/salons/${branch.id}/tax`, { add_tax: true });
    expect(again.body.code).toBe('tax_already_added');
  });

  test('a missing or shared prefix is refused and stores nothing, unless the branch has its own GSTIN', async () => {
    const first = await openFirst();
    expect((await first.ask({})).body.errors).toEqual({
      prefix: expect.stringContaining('needs a bill prefix'),
    });
    for (const prefix of ['gh', 'GHC']) {
      expect(await first.ask({ prefix })).toMatchObject({ status: 409, body: { code: 'prefix_taken' } });
    }
    expect(await first.salonCount()).toBe(1);

    const { id } = await first.copy({ prefix: 'GH', gstin: '29aagcb7383j1z4' });
    expect(await first.read(`salons/${id}/tax`)).toMatchObject({ gstin: '29AAGCB7383J1Z4', prefix: 'GH' });
  });

  test('a prefix is refused where nothing would be registered', async () => {
    const first = await openFirst({ scheme: 'none' });
    expect((await first.ask({ prefix: 'BR' })).body.errors.prefix).toContain('not registered');
    expect((await first.ask({ prefix: 'BR', copy_from_id: null })).body.errors.prefix).toContain(
      'only for a copy',
    );

    const { id } = await first.copy({});
    expect(await first.read(`salons/${id}/tax`)).toMatchObject({ scheme: 'none', gstin: null });
  });
});

test("only a salon's owner can copy it", async () => {
  const first = await openFirst();
  for (const caller of [(await first.deskLogin()).desk, await api.signIn('salon_owner')]) {
    expect((await first.ask({ prefix: 'BR' }, {}, caller)).status).toBe(403);
    expect(await api.db('salons').where('owner_id', caller.user.id)).toEqual([]);
  }
});

test('a copy that is sent twice at once makes one branch', async () => {
  const first = await openFirst();
  const send = () => ok(first.ask({ prefix: 'BR' }, { 'Idempotency-Key': 'one-branch-only-0001' }));
  const [one, two] = await Promise.all([send(), send()]);
  expect([two.id, await first.salonCount()]).toEqual([one.id, 2]);
  expect(await first.read(`salons/${one.id}/products`)).toHaveLength(1);
});
