import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { sellCard } from '../../../testing/gift-cards';
import { openTill, paid } from '../../../testing/open-till';
import { MONDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const stockOf = async ({ id }) => (await api.db('products').where({ id }).first()).stock;

test("T4: a refund on last month's bill is in today's book, with a credit note, and nets on the bill's day in reports", async () => {
  const till = await openTill(api);
  const sale = await ok(till.sell({ lines: [till.cut({ price: 1000 })], ...paid('cash', 1000) }));
  const then = await till.dayBook();
  api.setTime('2030-02-05', '12:00');

  expect(await till.refund(sale, 'cash', { amount: 400 })).toMatchObject({
    status: 201,
    body: {
      number: 'GHC/29-30/00001',
      sale_number: sale.number,
      total: 400,
      taxable_paise: 38096,
      cgst_paise: 952,
    },
  });
  expect(await till.dayBook()).toMatchObject({
    by_method: { cash: -400 },
    takings: -400,
    entries: [{ number: 'GHC/29-30/00001' }],
  });
  expect(await till.dayBook(MONDAY)).toEqual({ ...then, can_set_opening: false });
  expect((await till.report(MONDAY)).takings.amount).toBe(600);
  expect((await till.read(`salons/${till.id}/month?month=2030-01`)).takings).toBe(1000);
});

test('T6: ₹300 of an ₹800 bill goes back to the ₹1,000 card that paid it, even when cash is asked for', async () => {
  for (const method of ['gift_card', 'cash']) {
    const till = await openTill(api);
    const card = await sellCard(till, 1000, { method: 'upi' });
    const payments = [{ method: 'gift_card', amount: 800, code: card.code }];
    const sale = await ok(till.sell({ lines: [till.cut({ price: 800 })], payments }));

    expect((await ok(till.refund(sale, method, { amount: 300 }))).returned).toEqual([
      { method: 'gift_card', amount: 300 },
    ]);
    expect((await till.read(`gift-cards/${card.id}`)).balance).toBe(500);
    expect((await till.dayBook()).by_method.cash).toBe(0);
  }
});

test('money that goes back to an expired card gives it 30 more days', async () => {
  const till = await openTill(api);
  const card = await sellCard(till, 500, { months: 1 });
  const sale = await ok(
    till.sell({ lines: [till.cut()], payments: [{ method: 'gift_card', amount: 500, code: card.code }] }),
  );
  api.setTime('2030-03-01', '12:00');
  await ok(till.refund(sale, 'gift_card', { amount: 500 }));
  expect(await till.read(`gift-cards/${card.id}`)).toMatchObject({
    status: 'active',
    expires_at: '2030-03-31T18:29:59.999Z',
  });
});

test('a refund cancels what is due and what was written off before it returns money', async () => {
  const till = await openTill(api);
  const sale = await ok(
    till.sell({
      client_id: till.client.id,
      lines: [till.cut({ price: 800 })],
      ...paid('cash', 300),
      due: 500,
    }),
  );
  await ok(till.post(`clients/${till.client.id}/write-offs`, { amount: 100 }));

  expect((await ok(till.refund(sale, 'upi', { amount: 650 }))).returned).toEqual([
    { method: 'due', amount: 400 },
    { method: 'written_off', amount: 100 },
    { method: 'upi', amount: 150 },
  ]);
  expect(await till.read(`sales/${sale.id}`)).toMatchObject({
    due: 0,
    written_off: 0,
    refundable: { money: 150 },
  });
  expect((await till.refund(sale, 'cash', { amount: 151 })).body).toMatchObject({
    code: 'over_refunded',
    message: 'At most ₹150 can be refunded for Haircut',
  });
  expect((await till.refund(sale, 'gift_card', { amount: 150 })).body.code).toBe('over_refunded');
});

test("refunds in parts return stock, and come to exactly the line's tax", async () => {
  const till = await openTill(api);
  const sale = await ok(
    till.sell({ lines: [{ product_id: till.serum.id, quantity: 3, discount: 1 }], ...paid('card', 1769) }),
  );
  const notes = [];
  for (const amount of [590, 590, 589])
    notes.push(await ok(till.refund(sale, 'card', { amount, quantity: amount - 589 })));

  expect(notes.reduce((sum, note) => sum + note.cgst_paise, 0)).toBe(sale.cgst_paise);
  expect(await stockOf(till.serum)).toBe(9);
  expect((await till.refund(sale, 'card', { amount: 0, quantity: 2 })).body.message).toBe(
    'At most 1 of Serum can go back into stock',
  );
  expect((await till.read(`sales/${sale.id}`)).lines).toMatchObject([{ refunded: 1769, returned: 2 }]);
});

test('referral credit goes back in proportion to the refund', async () => {
  const till = await openTill(api);
  const visit = await ok(till.book(await api.signIn('customer'), '11:00'));
  const earned = await ok(till.walkIn('17:00'));
  await api.db('credit_entries').insert({
    user_id: visit.customer_id,
    salon_id: till.id,
    appointment_id: earned.id,
    amount: 100,
    created_at: api.now,
  });
  const payments = [
    { method: 'credit', amount: 100 },
    { method: 'cash', amount: 400 },
  ];
  const sale = await ok(till.sell({ appointment_ids: [visit.id], payments }));

  expect(await ok(till.refund(sale, 'cash', { amount: 100 }))).toMatchObject({ total: 100, credit: 25 });
  await ok(till.refund(sale, 'cash', { amount: 300 }));
  expect((await till.read(`appointments/${visit.id}/bill`)).credit).toBe(100);
});

test('an unspent gift card is refunded once, on its bill if it has one, and a spent one is not', async () => {
  const till = await openTill(api);
  const sale = await ok(till.sell({ lines: [{ gift_card: {}, price: 700 }], ...paid('cash', 700) }));
  const [loose, spent] = [await sellCard(till, 300), await sellCard(till, 600)];
  await ok(
    till.sell({ lines: [till.cut()], payments: [{ method: 'gift_card', amount: 500, code: spent.code }] }),
  );
  const refund = ({ id }) => till.post(`gift-cards/${id}/refund`, { method: 'cash' });

  for (const card of [sale.gift_cards[0], loose]) {
    await ok(refund(card));
    expect((await refund(card)).body.code).toBe('wrong_status');
    expect(await till.read(`gift-cards/${card.id}`)).toMatchObject({ balance: 0, voided: true });
  }
  expect((await refund(spent)).body.code).toBe('gift_card_used');
  expect((await till.read(`sales/${sale.id}`)).credit_notes).toMatchObject([{ number: 'C/1', total: 700 }]);
  expect((await till.dayBook()).expected_cash).toBe(600);
});

test.each(['the sale', 'one of its visits'])(
  'undoing %s reopens every visit, returns all, and keeps the number used',
  async (what) => {
    const till = await openTill(api);
    const visits = [await ok(till.walkIn('10:00')), await ok(till.walkIn('11:00', { name: 'Tara' }))];
    await ok(till.advance(visits[0], 200, 'upi'));
    const order = { appointment_ids: visits.map(({ id }) => id), lines: [{ product_id: till.serum.id }] };
    const sale = await ok(
      till.sell({ ...order, ...paid('cash', 1000), due: 390, tips: [{ method: 'cash', amount: 50 }] }),
    );
    await ok(till.post(`sales/${sale.id}/payments`, { method: 'card', amount: 90 }));
    await ok(till.post(what === 'the sale' ? `sales/${sale.id}/undo` : `appointments/${visits[1].id}/undo`));

    for (const { id } of visits) {
      expect(await till.read(`appointments/${id}`)).toMatchObject({
        status: 'confirmed',
        sale_id: null,
        billed: null,
      });
    }
    expect(await till.dayBook()).toMatchObject({
      by_method: { cash: 0, card: 0, upi: 200 },
      takings: 0,
      bills: 0,
      tips: [],
    });
    expect(await till.read(`clients/${visits[0].client_id}`)).toMatchObject({ due: 0, spend: 0 });
    expect(await stockOf(till.serum)).toBe(10);
    expect((await till.report(WEDNESDAY)).takings.amount).toBe(0);
    expect((await till.refund(sale, 'cash', { amount: 1 })).body.code).toBe('wrong_status');
    expect((await ok(till.sell({ ...order, ...paid('cash', 1390) }))).number).toBe('GH/29-30/00002');
  },
);

test('a bill from an earlier day is refunded and not undone', async () => {
  const till = await openTill(api);
  const sale = await ok(till.sell({ lines: [till.cut()], ...paid('cash', 500) }));
  api.setTime(TUESDAY, '00:01');
  expect((await till.post(`sales/${sale.id}/undo`)).body.code).toBe('too_late_to_undo');
});
