import { MOST_PRODUCTS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, MONDAY, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { insertProducts } from './save-product';

const api = useTestApi();
const SERUM = { name: 'Argan Serum', price: 590, gst_rate: 18 };

async function openShelf() {
  const { id, owner } = await openSalon(api);
  const desk = await api.signIn('salon_owner');
  const { token } = await ok(owner.post(`/api/salons/${id}/desk-invitations`, {}));
  await ok(desk.post(`/api/desk-links/${token}`));
  return {
    id,
    owner,
    desk,
    add: (fields, headers) => owner.post(`/api/salons/${id}/products`, { ...SERUM, ...fields }, headers),
    names: async (query = '') =>
      (await ok(desk.get(`/api/salons/${id}/products?${query}`))).map(({ name }) => name),
  };
}

test('an owner adds a product as it is written on the packet, and only they see its cost', async () => {
  const { add, desk } = await openShelf();
  const typed = { price: '₹1,590', gst_rate: '18%', hsn: '3305 90 11', barcode: '8 901030 865237' };
  const { status, body } = await add({ ...typed, cost: 900, stock: 6 });

  expect(status).toBe(201);
  expect(body).toMatchObject({ price: 1590, gst_rate: 18, hsn: '33059011', barcode: '8901030865237' });
  expect(body).toMatchObject({ cost: 900, stock: 6, low_stock: 2 });
  expect(await ok(desk.get(`/api/products/${body.id}`))).toEqual({ ...body, cost: null });
  expect(await ok(desk.get(`/api/salons/${body.salon_id}/products`))).toEqual([{ ...body, cost: null }]);
});

test.each([
  [{ gst_rate: 17 }, 'gst_rate', 'GST rate must be one of'],
  [{ hsn: '33059' }, 'hsn', '4, 6 or 8 digits'],
  [{ barcode: '8.90103E+12' }, 'barcode', 'A spreadsheet shortened'],
  [{ price: 99.5 }, 'price', 'whole number'],
])('%o is refused with its cause', async (fields, field, cause) => {
  const { add, names } = await openShelf();
  const { status, body } = await add(fields);
  expect([status, body.errors[field]]).toEqual([400, expect.stringContaining(cause)]);
  expect(await names()).toEqual([]);
});

test("a name and a barcode are one product's, until it is deleted", async () => {
  const { add, owner, names } = await openShelf();
  const serum = await ok(add({ barcode: '8901' }));
  const wax = await ok(add({ name: 'Wax' }));

  expect((await add({ name: 'argan  SERUM' })).body.errors).toEqual({ name: 'You already have Argan Serum' });
  expect((await owner.put(`/api/products/${wax.id}`, { barcode: '8901' })).body).toMatchObject({
    code: 'product_exists',
    errors: { barcode: 'This barcode is on Argan Serum' },
  });
  await ok(owner.put(`/api/products/${serum.id}`, { name: 'Argan serum', barcode: '8901' }));
  await ok((await openShelf()).add({ barcode: '8901' }));

  await ok(owner.delete(`/api/products/${serum.id}`));
  expect((await owner.get(`/api/products/${serum.id}`)).status).toBe(404);
  expect(await names()).toEqual(['Wax']);
  await ok(add({ barcode: '8901' }));
});

test('the desk finds products by words or a barcode, and those that are running low', async () => {
  const { add, names } = await openShelf();
  await ok(add({ stock: 2, barcode: '8901' }));
  await ok(add({ name: 'Shampoo 8901, argan', stock: 3 }));
  await ok(add({ name: 'Wax 100%', stock: 0 }));
  await ok(add({ name: 'Comb', stock: 9, low_stock: 10 }));

  expect(await names('search=serum+ARG')).toEqual(['Argan Serum']);
  expect(await names('search=8901')).toEqual(['Argan Serum', 'Shampoo 8901, argan']);
  expect(await names('search=%25')).toEqual(['Wax 100%']);
  expect(await names('only=low')).toEqual(['Wax 100%', 'Argan Serum', 'Comb']);
});

test('stock is received, used and counted, once for each key, and its ledger adds up across pages', async () => {
  const { add, desk } = await openShelf();
  const path = `/api/products/${(await ok(add({ stock: 4 }))).id}/stock`;
  const move = async (kind, quantity, key) =>
    (await ok(desk.post(path, { kind, quantity }, { 'Idempotency-Key': key }))).stock;

  expect(await move('received', 12, 'a')).toBe(16);
  expect(await move('received', 12, 'a')).toBe(16);
  expect(await move('counted', 1, 'b')).toBe(1);
  expect(await move('used', 3, 'c')).toBe(-2);
  expect(await move('counted', 1, 'b')).toBe(-2);
  expect((await desk.post(path, { kind: 'used', quantity: 0 })).status).toBe(400);

  const page = async (number) =>
    (await ok(desk.get(`${path}?per_page=3&page=${number}`))).map((e) => [e.kind, e.quantity, e.stock]);
  expect([...(await page(1)), ...(await page(2))]).toEqual([
    ['used', -3, -2],
    ['counted', -15, 1],
    ['received', 12, 16],
    ['counted', 4, 4],
  ]);
});

test('a dated rate takes over on its day, and gives way to a later change', async () => {
  const { add, owner } = await openShelf();
  const path = `/api/products/${(await ok(add())).id}`;
  const next_gst_rate = { rate: 5, date: WEDNESDAY };

  expect((await owner.put(path, { next_gst_rate: { rate: 5, date: MONDAY } })).status).toBe(400);
  await ok(owner.put(path, { next_gst_rate }));
  expect(await ok(owner.put(path, { price: 600 }))).toMatchObject({ gst_rate: 18, next_gst_rate });

  api.now = Date.parse(at(WEDNESDAY, '00:00'));
  expect(await ok(owner.get(path))).toMatchObject({ gst_rate: 5, next_gst_rate: null });
  await ok(owner.put(path, { next_gst_rate: { rate: 40, date: THURSDAY } }));
  expect(await ok(owner.put(path, { next_gst_rate: null }))).toMatchObject({
    gst_rate: 5,
    next_gst_rate: null,
  });
  expect(await ok(owner.put(path, { gst_rate: 12 }))).toMatchObject({ gst_rate: 12 });
});

test('a full shelf takes no more', async () => {
  const { id, add, owner } = await openShelf();
  const many = Array.from({ length: MOST_PRODUCTS }, (_, n) => ({ ...SERUM, name: `Shade ${n}` }));
  await insertProducts(api.db, many, { salon_id: id, made_by: owner.user.id, created_at: api.now });
  expect((await add()).body.code).toBe('too_many');
});
