import { beforeAll, describe, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { sellCard } from '../../../testing/gift-cards';
import { gstinFor, openTill, paid, tillAt } from '../../../testing/open-till';
import { startApiProcesses } from '../../../testing/servers/api-process';
import { readEveryRow } from '../../../testing/snapshot';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const tax = (taxable_paise, half) => ({ taxable_paise, cgst_paise: half, sgst_paise: half });
const stockOf = async ({ id }) => (await api.db('products').where({ id }).first()).stock;

test('T1: a ₹500 haircut is ₹476.20 and twice ₹11.90', async () => {
  const till = await openTill(api);
  expect(await till.sell({ lines: [till.cut()], ...paid('cash', 500) })).toMatchObject({
    status: 201,
    body: {
      number: 'GH/29-30/00001',
      scheme: 'regular',
      total: 500,
      due: 0,
      issuer: { gstin: gstinFor(till.id), legal_name: 'Gulmohar Salons LLP' },
      lines: [{ name: 'Haircut', total: 500, gst_rate: 5, tax_code: '999721', ...tax(47620, 1190) }],
    },
  });
});

test.each([{ discount: 109 }, { discount: '₹109/-' }, { discount_percent: '10%' }])(
  'T2: %o off a haircut and a serum is spread over both',
  async (discount) => {
    const till = await openTill(api);
    const lines = [till.cut(), { product_id: till.serum.id }];
    expect(await ok(till.sell({ lines, ...discount, ...paid('upi', 981) }))).toMatchObject({
      total: 981,
      lines: [
        { total: 450, ...tax(42858, 1071) },
        { total: 531, tax_code: '3305', ...tax(45000, 4050) },
      ],
    });
    expect(await stockOf(till.serum)).toBe(9);
    expect(await till.report()).toMatchObject({
      takings: { amount: 981, visits: 0, counter_sales: 1 },
      services: [{ name: 'Haircut', amount: 450 }],
      others: [{ kind: 'product', name: 'Serum', amount: 531, count: 1 }],
    });
  },
);

test('T8: 23:59 on 31 March and 00:01 on 1 April are in two series', async () => {
  const till = await openTill(api);
  const numberAt = async (day, time) => {
    api.setTime(day, time);
    return (await ok(till.sell({ lines: [till.cut()], ...paid('cash', 500) }))).number;
  };
  expect([
    await numberAt('2030-03-31', '23:58'),
    await numberAt('2030-03-31', '23:59'),
    await numberAt('2030-04-01', '00:01'),
  ]).toEqual(['GH/29-30/00001', 'GH/29-30/00002', 'GH/30-31/00001']);
});

test('T10: a checkout whose answer was lost is shown again, and charged once', async () => {
  const till = await openTill(api);
  const visit = await ok(till.walkIn('11:00'));
  const order = { appointment_ids: [visit.id], ...paid('cash', 500) };
  const first = await ok(till.sell(order, 'one tap'));

  expect(await ok(till.sell(order, 'one tap'))).toEqual(first);
  expect(await ok((await till.deskLogin()).sell(order, 'one tap'))).toEqual(first);
  expect((await till.sell(order, 'another tab')).body.code).toBe('final_status');
  expect(await till.read(`appointments/${visit.id}`)).toMatchObject({
    status: 'completed',
    sale_id: first.id,
  });
  expect((await till.dayBook()).headings).toEqual([{ kind: 'payment', cash: 500, card: 0, upi: 0 }]);
});

describe('through two processes', () => {
  const site = {};
  beforeAll(async () => {
    const processes = await startApiProcesses(2, api.env, Date.parse(at(MONDAY, '09:00')));
    site.desks = (till) =>
      processes.urls.map((url) => tillAt(api, till, createCaller(url, till.owner.cookie)));
    return processes.stop;
  });
  const atOnce = (till, count, send) => {
    const desks = site.desks(till);
    return Promise.all(Array.from({ length: count }, (_, at) => send(desks[at % 2], at)));
  };
  const statuses = (answers) => answers.map(({ status }) => status).sort();

  test('T9: 20 sales at once, one sent twice, have 20 consecutive numbers', async () => {
    const till = await openTill(api);
    const order = { lines: [{ product_id: till.serum.id }], ...paid('cash', 590) };
    const sales = await atOnce(till, 21, (desk, at) => ok(desk.sell(order, `sale ${Math.min(at, 19)}`)));

    expect(sales[20]).toEqual(sales[19]);
    expect(
      sales
        .slice(0, 20)
        .map(({ number }) => number)
        .sort(),
    ).toEqual(Array.from({ length: 20 }, (_, at) => `GH/29-30/${String(at + 1).padStart(5, '0')}`));
    expect(await stockOf(till.serum)).toBe(-10);
    expect((await till.dayBook()).expected_cash).toBe(11_800);
    expect((await till.report()).takings.amount).toBe(11_800);
  });

  test('one visit is billed once, one due collected once and one line refunded once', async () => {
    const till = await openTill(api);
    const visit = await ok(till.walkIn('11:00'));
    const once = [201, ...Array(7).fill(409)];
    const sales = await atOnce(till, 8, (desk) => desk.sell({ appointment_ids: [visit.id], due: 500 }));
    expect(statuses(sales)).toEqual(once);
    const sale = sales.find(({ status }) => status === 201).body;
    expect(
      statuses(
        await atOnce(till, 8, (desk) =>
          desk.post(`sales/${sale.id}/payments`, { method: 'cash', amount: 500 }),
        ),
      ),
    ).toEqual(once);
    expect(statuses(await atOnce(till, 8, (desk) => desk.refund(sale, 'cash', { amount: 300 })))).toEqual(
      once,
    );
    expect((await till.dayBook()).expected_cash).toBe(200);
  });

  test('each sale that races a close is in exactly one book', async () => {
    const till = await openTill(api);
    const order = { lines: [till.cut()], ...paid('cash', 500) };
    const answers = await atOnce(till, 11, (desk, at) =>
      ok(at === 5 ? desk.close(0, { reason: 'Not counted' }) : desk.sell(order)),
    );
    const [today, tomorrow] = [await till.dayBook(), await till.dayBook('2030-01-08')];
    expect(today.expected_cash).toBe(answers[5].expected_cash);
    expect(today.by_method.cash + tomorrow.by_method.cash).toBe(5000);
  });
});

test("a family's bill settles both visits, takes in their advances, and is shown only to its payer", async () => {
  const till = await openTill(api);
  const [mother, son] = [await api.signIn('customer'), await api.signIn('customer')];
  const visits = [await ok(till.book(mother, '10:00')), await ok(till.book(son, '11:00'))];
  const shave = await till.addService({ name: 'Shave', price: 200, duration: 15 });
  await ok(till.advance(visits[1], 100, 'upi'));
  const lines = [{ service_id: shave.id, appointment_id: visits[1].id }, { product_id: till.serum.id }];
  const sale = await ok(
    till.sell({ appointment_ids: visits.map(({ id }) => id), lines, ...paid('card', 1190) }),
  );

  expect(sale.lines.map(({ name }) => name)).toEqual(['Haircut', 'Shave', 'Serum']);
  expect(await till.read(`appointments/${visits[0].id}`)).toMatchObject({ total_price: 500, billed: 1090 });
  expect(await ok(son.get(`/api/appointments/${visits[1].id}`))).toMatchObject({
    status: 'completed',
    billed: 200,
  });
  expect((await ok(mother.get(`/api/appointments/${visits[0].id}/bill`))).sales).toHaveLength(1);
  expect(await ok(son.get(`/api/appointments/${visits[1].id}/bill`))).toMatchObject({
    sales: [],
    receipts: [],
    payments: [{ kind: 'advance' }],
  });
  expect(await till.report(WEDNESDAY)).toMatchObject({
    takings: { amount: 1290, visits: 2, counter_sales: 0 },
    methods: [{ amount: 1190 }, { amount: 100 }],
    beside_takings: { advances: 0 },
  });
});

test('a price below the list is a discount, and a tip that names nobody is shared', async () => {
  const till = await openTill(api);
  const rohan = await till.addMember({ name: 'Rohan' });
  const lines = [
    till.cut({ price: 400, quantity: 2, discount_percent: 12.5 }),
    till.cut({ price: 800, staff_id: rohan.id }),
  ];
  const sale = await ok(till.sell({ lines, ...paid('cash', 1500), tips: [{ method: 'upi', amount: 101 }] }));

  expect(sale.lines).toMatchObject([
    { price: 500, discount: 300, total: 700 },
    { price: 800, discount: 0, total: 800 },
  ]);
  expect(await till.dayBook()).toMatchObject({
    takings: 1500,
    tips: [
      { name: 'Meher', earned: 51, owed: 51 },
      { name: 'Rohan', earned: 50, owed: 50 },
    ],
  });
});

test('a tip on a bill that names no member is shared by the team', async () => {
  const till = await openTill(api);
  await till.addMember({ name: 'Rohan' });
  const tips = [{ method: 'cash', amount: 100 }];
  await ok(till.sell({ lines: [{ product_id: till.serum.id }], ...paid('cash', 590), tips }));
  expect((await till.dayBook()).tips).toMatchObject([
    { name: 'Meher', owed: 50 },
    { name: 'Rohan', owed: 50 },
  ]);
});

test('a gift card on a bill is neither discounted, taxed nor takings, and alone it takes no invoice number', async () => {
  const till = await openTill(api);
  const card = { gift_card: { recipient: 'Mira' }, price: 1000 };
  const alone = await ok(till.sell({ lines: [card], ...paid('cash', 1000) }));
  const mixed = await ok(
    till.sell({ lines: [till.cut(), card], discount_percent: 10, ...paid('cash', 1450) }),
  );

  expect([alone.number, alone.scheme, mixed.number]).toEqual(['1', 'none', 'GH/29-30/00001']);
  expect(mixed.lines).toMatchObject([{ total: 450 }, { total: 1000, gst_rate: null, cgst_paise: 0 }]);
  expect(await till.report()).toMatchObject({
    takings: { amount: 450 },
    beside_takings: { gift_cards_sold: 2000 },
  });
  const { token } = await ok(till.post(`sales/${mixed.id}/link`));
  const shared = await ok(api.visitor().get(`/api/bills/${token}`));
  expect([shared.number, shared.gift_cards[0].code, shared.client_phone]).toEqual([
    mixed.number,
    null,
    undefined,
  ]);
  const payments = [{ method: 'gift_card', amount: 500, code: mixed.gift_cards[0].code }];
  expect((await ok(till.sell({ lines: [till.cut()], payments }))).cgst_paise).toBe(1190);
});

test("a no-show's advance can be kept once, is then takings, and comes back with an undo", async () => {
  const till = await openTill(api);
  const visit = await ok(till.walkIn('10:00'));
  await ok(till.advance(visit, 210));
  const keep = () => till.post(`appointments/${visit.id}/kept-advance`);
  expect((await keep()).body.code).toBe('wrong_status');
  api.setTime(WEDNESDAY, '12:00');
  await till.mark(visit, 'no_show');

  expect(await ok(keep())).toMatchObject({
    total: 210,
    lines: [{ name: 'No-show fee', ...tax(20000, 500) }],
  });
  expect((await keep()).body.code).toBe('wrong_status');
  expect(await till.report()).toMatchObject({
    takings: { amount: 210, visits: 0 },
    methods: [{ amount: 210 }],
    beside_takings: { advances: 0 },
  });
  expect(await till.dayBook()).toMatchObject({ takings: 210, by_method: { cash: 0 } });
  await ok(till.post(`appointments/${visit.id}/undo`));
  expect(await till.report()).toMatchObject({ takings: { amount: 0 }, beside_takings: { advances: 210 } });
});

test('bad input is refused with its cause, and stores nothing', async () => {
  const [till, other] = [await openTill(api), await openTill(api)];
  const { code } = await sellCard(till, 600);
  const elsewhere = await ok(other.walkIn('11:00'));
  const serum = { product_id: till.serum.id };
  const byCard = (amount) => ({ payments: [{ method: 'gift_card', amount, code }] });
  const stored = async () => ({ ...(await readEveryRow(api.db)), sessions: null, throttles: null });
  const before = await stored();

  for (const [order, cause] of [
    [{ lines: [serum], ...paid('cash', 589) }, '₹590 is due, but the payments come to ₹589'],
    [
      { lines: [serum], ...paid('cash', 590), client_id: till.client.id, due: 1 },
      'the payments and the due come to ₹591',
    ],
    [
      { lines: [{ product_id: other.serum.id }], ...paid('cash', 590) },
      "That product is not one of this salon's",
    ],
    [{ lines: [other.cut()], ...paid('cash', 500) }, "That service is not on this salon's menu"],
    [{ lines: [till.cut({ staff_id: other.member.id })] }, "not on this salon's team"],
    [
      { appointment_ids: [elsewhere.id], ...paid('cash', 500) },
      "That appointment is not one of this salon's",
    ],
    [{ lines: [serum], client_id: other.client.id, due: 590 }, 'client'],
    [{ lines: [serum], due: 590 }, 'Choose the client who will pay later'],
    [{ lines: [serum], discount: 591 }, 'The discount is more than the bill'],
    [{ lines: [{ ...serum, discount: 591 }] }, 'The discount is more than the price of Serum'],
    [{ lines: [{ ...serum, ...till.cut() }] }, 'A line needs one'],
    [{ lines: [{ ...serum, price: 9_000_000, quantity: 999 }] }, 'at most ₹1,00,00,000'],
    [{ lines: [] }, 'Add something to the bill'],
    [{ lines: [{ ...serum, quantity: 2 }], ...byCard(1180) }, 'only ₹600 left'],
    [
      { lines: [{ gift_card: {}, price: 600 }], ...byCard(600) },
      'must be paid for in cash, by card or by UPI',
    ],
    [{ lines: [serum], client_id: till.client.id, dues_paid: 10, ...paid('cash', 600) }, 'Nothing is due'],
    [
      { lines: [serum], ...paid('cash', 590), buyer: { name: 'A Firm', gstin: '27AAPFU0939F1ZW' } },
      'typing mistake',
    ],
  ]) {
    const { status, body } = await till.sell(order);
    expect.soft([400, 409], cause).toContain(status);
    expect.soft(body.message).toContain(cause);
  }
  expect(await stored()).toEqual(before);
});
