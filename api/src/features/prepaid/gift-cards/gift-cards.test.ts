import { readCode } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { grantPremium, sellCard } from '../../../testing/gift-cards';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

async function premiumSalon() {
  const salon = await openSalon(api);
  await grantPremium(api, salon);
  return salon;
}

test('a sale issues a card, starts its ledger and records one payment', async () => {
  const salon = await premiumSalon();
  const card = await sellCard(salon, '2,000', { method: 'upi', recipient: 'मीरा' });

  expect(card).toMatchObject({ amount: 2000, balance: 2000, status: 'active', recipient: 'मीरा' });
  expect(card.code).toMatch(/^([0-9A-HJKMNP-TV-Z]{4}-){3}[0-9A-HJKMNP-TV-Z]{4}$/);
  expect((await ok(salon.owner.get(`/api/gift-cards/${card.id}`))).ledger).toMatchObject([
    { kind: 'sale', amount: 2000, balance: 2000 },
  ]);
  expect(await api.db('payments').where('salon_id', salon.id)).toMatchObject([
    { kind: 'gift_card_sale', method: 'upi', amount: 2000, gift_card_id: card.id },
  ]);
});

test('a sale that is sent again with its key is one sale', async () => {
  const salon = await premiumSalon();
  const sell = (fields, key = 'one') =>
    salon.owner.post(
      `/api/salons/${salon.id}/gift-cards`,
      { amount: 900, method: 'cash', ...fields },
      { 'Idempotency-Key': key },
    );

  const [first, second] = await Promise.all([ok(sell()), ok(sell())]);
  expect(second).toEqual(first);
  for (const change of [{ amount: 901 }, { method: 'upi' }, { months: 3 }, { recipient: 'Meera' }]) {
    expect(await sell(change)).toMatchObject({ status: 409, body: { code: 'idempotency_key_reused' } });
  }
  expect(await api.db('payments').where('salon_id', salon.id)).toHaveLength(1);
  expect((await ok(sell({}, 'two'))).id).not.toBe(first.id);
});

test.each([
  { amount: 0 },
  { amount: -5 },
  { amount: 10.5 },
  { amount: 100_001 },
  { months: 0 },
  { method: 'gift_card' },
])('a sale with %o is refused', async (fields) => {
  const { owner, id } = await premiumSalon();
  const { status, body } = await owner.post(`/api/salons/${id}/gift-cards`, {
    amount: 500,
    method: 'cash',
    ...fields,
  });
  expect([status, Object.keys(body.errors)]).toEqual([400, Object.keys(fields)]);
});

test('a lapse of Premium stops sales and leaves sold cards as they are', async () => {
  const salon = await premiumSalon();
  await sellCard(salon, 700);
  api.setTime('2030-03-01', '09:00');

  const refused = await salon.owner.post(`/api/salons/${salon.id}/gift-cards`, {
    amount: 500,
    method: 'cash',
  });
  expect([refused.status, refused.body.code]).toEqual([403, 'premium_only']);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/gift-card-summary`))).toEqual({
    can_sell: false,
    active_count: 1,
    outstanding: 700,
  });
});

test('a card lasts to the end of its last day in India, also in a shorter month', async () => {
  api.setTime('2030-01-31', '00:30');
  const salon = await premiumSalon();
  const { id } = await sellCard(salon, 500, { months: 1 });
  const status = async () => (await ok(salon.owner.get(`/api/gift-cards/${id}`))).status;

  api.setTime('2030-02-28', '23:59');
  expect(await status()).toBe('active');
  api.setTime('2030-03-01', '00:00');
  expect(await status()).toBe('expired');
});

test.each(['10AB-CDEF', ' 10ab cdef ', 'IOAB–CDEF', 'loab.cdef', '१०abcdef', '１０ＡＢＣＤＥＦ'])(
  'the code %j is understood',
  (typed) => expect(readCode(typed)).toBe('10ABCDEF'),
);

test("the desk finds a card by its code, its last group or its name, and never another salon's", async () => {
  const [salon, other] = [await premiumSalon(), await premiumSalon()];
  const card = await sellCard(salon, 500, { recipient: 'Tara Bhatt' });
  await sellCard(salon, 900);
  const find = async ({ owner, id }, search) =>
    (await ok(owner.get(`/api/salons/${id}/gift-cards?${new URLSearchParams({ search })}`))).map(
      (each) => each.id,
    );

  for (const search of [card.code.toLowerCase(), card.code.slice(-4), 'TARA']) {
    expect(await find(salon, search)).toEqual([card.id]);
    expect(await find(other, search)).toEqual([]);
  }
  expect(await find(salon, '%')).toEqual([]);
});

test('a card sits in the profile of whoever added its code last', async () => {
  const card = await sellCard(await premiumSalon(), 500);
  const [buyer, friend] = [await api.signIn('customer'), await api.signIn('customer')];

  expect((await buyer.post('/api/user/gift-cards', { code: card.code.slice(0, -1) })).status).toBe(404);
  await ok(buyer.post('/api/user/gift-cards', { code: card.code.toLowerCase().replaceAll('-', ' ') }));
  expect(await ok(buyer.get('/api/user/gift-cards'))).toEqual([card]);

  await ok(friend.post('/api/user/gift-cards', { code: card.code }));
  expect(await ok(buyer.get('/api/user/gift-cards'))).toEqual([]);
  expect(await ok(friend.get('/api/user/gift-cards'))).toEqual([card]);
});
