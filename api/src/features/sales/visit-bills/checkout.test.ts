import { randomUUID } from 'node:crypto';
import { dayOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { grantPremium, sellCard } from '../../../testing/gift-cards';
import { openDesk } from '../../../testing/open-desk';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const cash = (amount) => ({ payments: [{ method: 'cash', amount }] });

async function openTill() {
  const salon = await openDesk(api);
  const customer = await api.signIn('customer', { name: 'अनन्या राव' });
  const post =
    (action) =>
    ({ id }, body, key = randomUUID()) =>
      salon.owner.post(`/api/appointments/${id}/${action}`, body, { 'Idempotency-Key': key });
  return {
    ...salon,
    customer,
    visit: await ok(salon.book(customer, '11:00')),
    checkOut: post('checkout'),
    pay: post('payments'),
    undo: post('undo'),
    bill: ({ id }, caller = salon.owner) => ok(caller.get(`/api/appointments/${id}/bill`)),
    report: () => ok(salon.owner.get(`/api/reports?from=${WEDNESDAY}&to=${WEDNESDAY}`)),
  };
}

test('a from-price, an added service, a discount, an advance, a split and a tip add up everywhere', async () => {
  const till = await openTill();
  const colour = await till.addService({ name: 'Colour', price: 1000, price_from: true, duration: 60 });
  const rohan = await till.addMember({ name: 'Rohan' });
  const visit = await ok(till.walkIn('15:00', { service_ids: [colour.id], staff_id: till.member.id }));
  await ok(till.pay(visit, { kind: 'advance', method: 'upi', amount: 300 }));
  const payments = [
    { method: 'cash', amount: 1000 },
    { method: 'card', amount: 499 },
  ];
  const added = [{ service_id: till.haircut.id, staff_id: rohan.id, price: 500 }];
  const { receipts } = await ok(
    till.checkOut(visit, { prices: [1500], added, discount: 201, payments, tip: 50 }),
  );

  expect(receipts).toMatchObject([
    { number: 1, total: 1799, discount: 201, lines: [{ price: 1500 }, { price: 500, staff_name: 'Rohan' }] },
  ]);
  expect(await till.report()).toMatchObject({
    takings: { amount: 1799, visits: 1 },
    members: [
      { name: 'Meher', amount: 1349 },
      { name: 'Rohan', amount: 450 },
    ],
    methods: [...payments, { method: 'upi', amount: 300 }],
    beside_takings: { tips: 50, advances: 0 },
  });
  expect(await ok(till.owner.get(`/api/appointments/${visit.id}`))).toMatchObject({
    status: 'completed',
    total_price: 1000,
    items: [{ price: 1000 }],
  });
  expect((await ok(till.owner.get(`/api/clients/${visit.client_id}`))).spend).toBe(1799);
  expect(await ok(till.owner.get(`/api/salons/${till.id}/appointments/export`))).toContain('1000,1799');
  // The added service holds none of Rohan's time.
  expect(await till.times({ staff_id: rohan.id })).toContain('15:30');
  expect((await till.walkIn('15:30', { staff_id: rohan.id })).status).toBe(201);
});

test.each([
  ['too little', cash(399), 'does_not_add_up'],
  ['too much', cash(401), 'does_not_add_up'],
  ['a changed fixed price', { prices: [600], ...cash(500) }, 'invalid'],
  ['a discount above the bill', { discount: 501 }, 'invalid'],
  ['credit that is not there', { credit: 400 }, 'credit_short'],
])('%s stores nothing, and leaves the gift card whole', async (_name, body, code) => {
  const till = await openTill();
  await grantPremium(api, till);
  const card = await sellCard(till, 100);
  const added = [{ service_id: till.haircut.id, staff_id: till.member.id, price: 500 }];
  const discount = 500 + (body.discount ?? 0);
  const order = { ...body, added, discount, gift_card_code: card.code, gift_card_amount: 100 };

  expect((await till.checkOut(till.visit, order)).body.code).toBe(code);
  expect(await till.bill(till.visit)).toMatchObject({ payments: [], receipts: [] });
  expect(await api.db('sale_lines').where('appointment_id', till.visit.id)).toEqual([]);
  expect((await ok(till.owner.get(`/api/gift-cards/${card.id}`))).balance).toBe(100);
});

test('a receipt keeps the name and ₹500 of a service that was changed and deleted', async () => {
  const till = await openTill();
  const service = `/api/services/${till.haircut.id}`;
  await ok(till.owner.put(service, { name: 'Luxury Cut', price: 700, duration: 90 }));
  await ok(till.owner.delete(service));
  const { receipts } = await ok(till.checkOut(till.visit, cash(500)));
  await ok(till.owner.put(`/api/salons/${till.id}`, { name: 'Another Name' }));
  await ok(till.pay(till.visit, { kind: 'refund', method: 'cash', amount: 100 }));

  expect(receipts).toMatchObject([{ client_name: 'अनन्या राव', lines: [{ name: 'Haircut', price: 500 }] }]);
  expect((await till.bill(till.visit, till.customer)).receipts).toEqual(receipts);
});

test('of two completed visits and a cancelled one, two have receipts, which add up to the takings', async () => {
  const till = await openTill();
  const visits = [till.visit, await ok(till.walkIn('15:00')), await ok(till.walkIn('17:00'))];
  await ok(till.checkOut(visits[0], cash(500)));
  await till.mark(visits[1], 'completed');
  await till.mark(visits[2], 'cancelled');

  const bills = await Promise.all(visits.map((visit) => till.bill(visit)));
  expect(bills.map(({ receipts }) => receipts.map(({ total }) => total))).toEqual([[500], [500], []]);
  expect((await till.report()).methods).toEqual([
    { method: 'cash', amount: 500 },
    { method: 'unrecorded', amount: 500 },
  ]);
});

test('of ten simultaneous checkouts of one visit, one is stored', async () => {
  const till = await openTill();
  const answers = await Promise.all(Array.from({ length: 10 }, () => till.checkOut(till.visit, cash(500))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect(await till.bill(till.visit)).toMatchObject({
    payments: [{ amount: 500 }],
    receipts: [{ number: 1 }],
  });
});

test('simultaneous checkouts of several visits are numbered without gap or repeat', async () => {
  const till = await openTill();
  const visits = await Promise.all(['14:00', '15:00', '16:00', '17:00'].map((time) => ok(till.walkIn(time))));
  const bills = await Promise.all(visits.map((visit) => ok(till.checkOut(visit, cash(500)))));
  expect(bills.map(({ receipts }) => receipts[0].number).sort()).toEqual([1, 2, 3, 4]);
});

test('a double tap takes the money once, and a key cannot be reused for another amount', async () => {
  const till = await openTill();
  const advance = { kind: 'advance', method: 'cash', amount: 200 };
  await Promise.all([1, 2].map(() => ok(till.pay(till.visit, advance, 'first'))));
  expect((await till.pay(till.visit, { ...advance, amount: 100 }, 'first')).body.code).toBe(
    'idempotency_key_reused',
  );
  await Promise.all([1, 2].map(() => ok(till.checkOut(till.visit, cash(300), 'second'))));
  expect((await till.bill(till.visit)).payments).toMatchObject([{ amount: 200 }, { amount: 300 }]);
});

test('one tap completes a visit with a receipt, and its method shows as not recorded', async () => {
  const till = await openTill();
  await ok(till.pay(till.visit, { kind: 'advance', method: 'upi', amount: 200 }));
  await till.mark(till.visit, 'completed');
  await till.mark(till.visit, 'completed');

  const methods = [
    { method: 'upi', amount: 200 },
    { method: 'unrecorded', amount: 300 },
  ];
  expect((await till.bill(till.visit)).receipts).toMatchObject([{ total: 500, payments: methods }]);
  expect((await till.report()).methods).toEqual(methods);
});

test('a gift card is takings when it is redeemed, and cannot be refunded as cash', async () => {
  const till = await openTill();
  await grantPremium(api, till);
  const { code } = await sellCard(till, 1000);
  await ok(till.checkOut(till.visit, { gift_card_code: code, gift_card_amount: 500 }));
  const { created_at } = await api.db('gift_cards').where('salon_id', till.id).first();

  expect(await ok(till.owner.get(`/api/reports?from=${dayOf(created_at)}&to=${WEDNESDAY}`))).toMatchObject({
    takings: { amount: 500 },
    methods: [{ method: 'gift_card', amount: 500 }],
    beside_takings: { gift_cards_sold: 1000 },
  });
  expect((await till.pay(till.visit, { kind: 'refund', method: 'cash', amount: 1 })).status).toBe(409);
});

test('undo voids the receipt and gives back the card and credit, but keeps the advance', async () => {
  const till = await openTill();
  const { visit } = till;
  await grantPremium(api, till);
  const card = await sellCard(till, 100);
  const earned = await ok(till.walkIn('17:00'));
  const reward = { user_id: visit.customer_id, salon_id: till.id, appointment_id: earned.id, amount: 80 };
  await api.db('credit_entries').insert({ ...reward, created_at: api.now });
  await ok(till.pay(visit, { kind: 'advance', method: 'upi', amount: 200 }));
  const added = [{ service_id: till.haircut.id, staff_id: till.member.id, price: 500 }];
  const order = {
    added,
    credit: 80,
    gift_card_code: card.code,
    gift_card_amount: 100,
    tip: 20,
    ...cash(620),
  };
  expect(await ok(till.checkOut(visit, order))).toMatchObject({ credit: 0, receipts: [{ total: 920 }] });
  await ok(till.undo(visit));
  await ok(till.undo(visit));

  expect(await till.bill(visit)).toMatchObject({ refundable: 200, credit: 80, receipts: [{ void: true }] });
  expect((await ok(till.owner.get(`/api/gift-cards/${card.id}`))).balance).toBe(100);
  const { receipts } = await ok(till.checkOut(visit, cash(300)));
  expect(receipts).toMatchObject([
    { number: 2, void: false, total: 500 },
    { number: 1, void: true, total: 920 },
  ]);
  expect(await till.report()).toMatchObject({
    methods: [
      { method: 'cash', amount: 300 },
      { method: 'upi', amount: 200 },
    ],
    beside_takings: { tips: 0 },
  });
});

test('a refund lowers takings, is bounded by what was paid, and ends the chance to undo', async () => {
  const till = await openTill();
  await ok(till.checkOut(till.visit, cash(500)));
  const refund = (amount) => till.pay(till.visit, { kind: 'refund', method: 'cash', amount });
  await ok(refund(200));

  expect((await refund(301)).body.code).toBe('over_refunded');
  expect((await till.undo(till.visit)).body.code).toBe('too_late_to_undo');
  expect(await till.report()).toMatchObject({ takings: { amount: 300 }, methods: [{ amount: 300 }] });
});

test("a cancelled visit's advance is held, apart from takings, until it is refunded", async () => {
  const till = await openTill();
  const pay = (kind, amount) => till.pay(till.visit, { kind, method: 'cash', amount });
  expect((await pay('advance', 501)).body.code).toBe('overpaid');
  await ok(pay('advance', 200));
  expect((await till.checkOut(till.visit, { discount: 400 })).body.code).toBe('advance_too_large');
  await till.mark(till.visit, 'cancelled');

  expect(await till.report()).toMatchObject({ methods: [], beside_takings: { advances: 200 } });
  expect([(await pay('advance', 1)).status, (await pay('tip', 1)).status]).toEqual([409, 409]);
  expect((await ok(pay('refund', 200))).refundable).toBe(0);
});

test("a salon's UPI id is checked, and shown to its logins only", async () => {
  const till = await openTill();
  const save = (upi_id) => till.owner.put(`/api/salons/${till.id}/upi`, { upi_id });
  expect((await save('me@bank&am=1')).status).toBe(400);
  await ok(save('gulmohar@bank'));

  expect((await till.bill(till.visit)).upi_id).toBe('gulmohar@bank');
  for (const path of [
    `salons/${till.id}`,
    `appointments/${till.visit.id}`,
    `appointments/${till.visit.id}/bill`,
  ]) {
    expect(JSON.stringify(await ok(till.customer.get(`/api/${path}`)))).not.toContain('@bank');
  }
});
