import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const FACIAL = { name: 'Gold Facial', price: 1500, duration: 45 };
const menuOf = (salon, caller = api.visitor()) => ok(caller.get(`/api/salons/${salon.id}/services`));

test('an owner adds a service, and visitors see all of it but the clean-up time', async () => {
  const salon = await openSalon(api);
  const facial = await salon.addService({
    ...FACIAL,
    price: '1,500',
    category: 'facials',
    cleanup_minutes: 10,
  });
  expect(facial).toMatchObject({
    price: 1500,
    category: 'Facial',
    audience: 'everyone',
    price_from: false,
    cleanup_minutes: 10,
  });
  expect((await menuOf(salon))[1]).toEqual({
    ...facial,
    ...{ cleanup_minutes: undefined, processing: undefined, room_id: undefined },
    ...{ usual_price: 1500, usual_price_from: false },
  });
  expect((await menuOf(salon, salon.owner))[1]).toEqual(facial);
  expect(await ok(salon.owner.get('/api/services/salon-owner'))).toEqual([salon.haircut, facial]);
});

test('an owner changes the fields they send, and cannot move a service to another salon', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const facial = await salon.addService({
    ...FACIAL,
    category: 'Facial',
    audience: 'women',
    description: 'With gold leaf',
  });
  const change = (fields) => ok(salon.owner.put(`/api/services/${facial.id}`, fields));

  expect(await change({})).toEqual(facial);
  expect(await change({ salon_id: other.id, price: 1800 })).toEqual({ ...facial, price: 1800 });
  expect(await change({ description: '', category: null })).toMatchObject({
    description: null,
    category: 'Other',
    audience: 'women',
  });
});

test("a deleted service leaves the menu and the salon's categories, and cannot be booked or changed", async () => {
  const salon = await openSalon(api);
  const path = `/api/services/${salon.haircut.id}`;
  expect((await salon.owner.delete(path)).status).toBe(204);

  expect(await menuOf(salon)).toEqual([]);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}`))).toMatchObject({
    service_count: 0,
    all_categories: [],
  });
  expect((await salon.book(await api.signIn('customer'), '11:00')).status).toBe(400);
  expect((await salon.owner.put(path, { price: 1 })).status).toBe(404);
});

test('a bad service is refused by field and stores nothing', async () => {
  const salon = await openSalon(api);
  for (const [field, value, message = expect.any(String)] of [
    ['salon_id', undefined, 'Please select a salon'],
    ['name', 'Om', 'Service name must be at least 3 characters'],
    ['price', 0, 'Price must be at least 1'],
    ['price', 499.5],
    ['price', '5,00'],
    ['price', 1e21],
    ['price', true],
    ['duration', 4, 'Duration must be at least 5 minutes'],
    ['duration', 721],
    ['cleanup_minutes', -5],
    ['audience', 'pets'],
  ]) {
    const { status, body } = await salon.owner.post('/api/services', {
      ...FACIAL,
      salon_id: salon.id,
      [field]: value,
    });
    expect([status, body.errors]).toEqual([400, { [field]: message }]);
  }
  expect(await menuOf(salon)).toHaveLength(1);
});
