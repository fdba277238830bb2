import { beforeAll, describe, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { openTill, paid, tillAt } from '../../../testing/open-till';
import { addPackage, sellPackage } from '../../../testing/packages';
import { startApiProcesses } from '../../../testing/servers/api-process';
import { readEveryRow } from '../../../testing/snapshot';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';
import { openBalance } from '../../packages';

const api = useTestApi();
const sell = (till, lines, rest = {}) => till.sell({ client_id: till.client.id, lines, ...rest });
const useSitting = (till, quantity = 1) => sell(till, [till.cut({ use_package: true, quantity })]);
const fromWallet = (till, price) => sell(till, [till.cut({ price })], paid('wallet', price));
const stateOf = (till, { id }) => till.read(`client-packages/${id}`);
const endPackage = (till, { id }, fields = {}) =>
  till.post(`client-packages/${id}/refund`, { method: 'cash', ...fields });

describe('through two processes', () => {
  const site = {};
  beforeAll(async () => {
    const processes = await startApiProcesses(2, api.env, Date.parse(at(MONDAY, '09:00')));
    site.desks = (till) =>
      processes.urls.map((url) => ({ ...till, ...tillAt(api, till, createCaller(url, till.owner.cookie)) }));
    return processes.stop;
  });
  const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

  test('T11: of two desks that use the last sitting at once, one succeeds', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'sittings');
    await ok(useSitting(till, 5));
    expect(await statuses(site.desks(till).map((desk) => useSitting(desk)))).toEqual([201, 409]);
    expect(await stateOf(till, held)).toMatchObject({ left: 0, refundable: 0, status: 'used' });
  });

  test('a wallet is spent or refunded, and never both', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'wallet');
    const [one, other] = site.desks(till);
    expect(
      await statuses([fromWallet(one, 12_000), endPackage(other, held), fromWallet(other, 12_000)]),
    ).toEqual([201, 409, 409]);
  });
});

describe('sittings', () => {
  test('are taxed takings when sold, and a covered line costs nothing', async () => {
    const till = await openTill(api);
    const { sale } = await sellPackage(till, 'sittings');
    expect(sale).toMatchObject({ number: 'GH/29-30/00001', total: 2400, cgst_paise: 5714 });
    const used = await ok(useSitting(till));

    expect(used).toMatchObject({
      total: 0,
      lines: [{ cover: 'sittings', price: 500, total: 0 }],
      packages: [{ used: 1, left: 5 }],
    });
    // ₹400 less its GST
    expect(await api.db('sale_lines').where('sale_id', used.id).pluck('sitting_paise')).toEqual([38_096]);
    expect(await till.dayBook()).toMatchObject({
      takings: 2400,
      headings: [{ kind: 'package_sale', cash: 2400 }],
    });
    expect(await till.report()).toMatchObject({
      takings: { amount: 2400 },
      methods: [{ method: 'cash', amount: 2400 }],
    });
    expect((await till.read(`clients/${till.client.id}`)).packages).toMatchObject([
      { name: 'Six haircuts', left: 5 },
    ]);
  });

  test('can be bought, partly on a due, and used on one bill, which an undo takes back whole', async () => {
    const till = await openTill(api);
    const { id } = await addPackage(till, 'sittings');
    const visit = await ok(till.walkIn('11:00', { client_id: till.client.id }));
    const lines = [till.cut({ use_package: true }), { package_id: id, discount: 300 }];
    const sale = await ok(
      sell(till, lines, { appointment_ids: [visit.id], ...paid('upi', 1100), due: 1000 }),
    );
    expect(await stateOf(till, sale.packages[0])).toMatchObject({ left: 5, paid: 2100, refundable: 1750 });
    expect((await till.report(WEDNESDAY)).takings).toMatchObject({
      amount: 2100,
      visits: 1,
      counter_sales: 0,
    });

    await ok(till.post(`sales/${sale.id}/undo`));
    expect(await stateOf(till, sale.packages[0])).toMatchObject({ left: 0, status: 'void' });
    expect(await till.read(`clients/${till.client.id}`)).toMatchObject({ due: 0, packages: [] });
  });

  test('come back on an undo and a refund, and their own bill cannot be undone while one is used', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'sittings');
    const [first, second] = [await ok(useSitting(till)), await ok(useSitting(till, 2))];
    await ok(till.post(`sales/${first.id}/undo`));
    expect((await till.post(`sales/${held.sale.id}/undo`)).body.code).toBe('too_late_to_undo');
    await ok(till.refund(second, 'cash', { amount: 0 }));
    expect((await till.refund(second, 'cash', { amount: 0 })).status).toBe(400);
    expect(await stateOf(till, held)).toMatchObject({ left: 6, refundable: 2400 });
  });

  test('are refunded at most unused and at the price paid', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'sittings');
    await ok(useSitting(till, 2));
    expect((await till.refund(held.sale, 'cash', { amount: 1601 })).body.message).toBe(
      'At most ₹1,600 of Six haircuts is unused and can be refunded',
    );
    await ok(till.refund(held.sale, 'cash', { amount: 450 }));
    expect(await stateOf(till, held)).toMatchObject({ left: 2, refundable: 800 });

    expect(await ok(endPackage(till, held, { amount: 700 }))).toMatchObject({
      left: 0,
      refundable: 0,
      status: 'void',
    });
    expect((await till.read(`sales/${held.sale.id}`)).credit_notes).toMatchObject([
      { total: 450 },
      { total: 700 },
    ]);
    expect((await till.dayBook()).expected_cash).toBe(1250);
  });

  test('that expire first are used first', async () => {
    const till = await openTill(api);
    const later = await sellPackage(till, 'sittings');
    const sooner = await sellPackage(till, 'sittings', {
      name: 'Two haircuts',
      sittings: 2,
      price: 900,
      valid_months: 3,
    });
    expect((await ok(useSitting(till, 3))).packages).toMatchObject([
      { id: sooner.id, left: 0 },
      { id: later.id, left: 5 },
    ]);
  });
});

describe('a wallet', () => {
  test('T12: ₹1,200 spent of ₹12,000 bought for ₹10,000 is ₹1,000 of takings, and leaves ₹9,000 refundable', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'wallet');
    expect(held.sale).toMatchObject({ scheme: 'none', number: '1', cgst_paise: 0 });
    const sale = await ok(fromWallet(till, 1200));

    expect(sale).toMatchObject({
      total: 1000,
      bonus: 200,
      cgst_paise: 2381,
      packages: [{ used: 1200, left: 10_800 }],
    });
    expect(await till.read(`clients/${till.client.id}`)).toMatchObject({ wallet: 10_800, spend: 1000 });
    expect(await till.dayBook()).toMatchObject({
      takings: 1000,
      expected_cash: 10_000,
      headings: [{ kind: 'wallet_sale' }],
    });
    expect(await till.report()).toMatchObject({
      takings: { amount: 1000 },
      from_wallets: 1000,
      methods: [],
      beside_takings: { wallets_sold: 10_000 },
    });
    expect((await till.refund(held.sale, 'cash', { amount: 9001 })).status).toBe(409);
    await ok(till.refund(held.sale, 'cash', { amount: 9000 }));
    expect((await till.read(`clients/${till.client.id}`)).wallet).toBe(0);
    expect(await till.dayBook()).toMatchObject({
      takings: 1000,
      expected_cash: 1000,
      headings: [
        { kind: 'wallet_sale', cash: 10_000 },
        { kind: 'prepaid_refund', cash: -9000 },
      ],
    });
  });

  test('shares a part refund with another that paid, so that the bonus comes back too', async () => {
    const till = await openTill(api);
    const plain = await sellPackage(till, 'wallet', {
      name: 'Plain',
      price: 1000,
      value: 1000,
      valid_months: 1,
    });
    const gold = await sellPackage(till, 'wallet');
    const sale = await ok(fromWallet(till, 2200));
    await ok(till.refund(sale, 'wallet', { amount: 1000 }));
    expect([(await stateOf(till, plain)).left, (await stateOf(till, gold)).left]).toEqual([500, 11_400]);
  });

  test('gets back what it paid, with its bonus, and never turns into cash', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'wallet');
    const payments = [
      { method: 'wallet', amount: 1200 },
      { method: 'cash', amount: 300 },
    ];
    const sale = await ok(sell(till, [till.cut({ price: 1500 })], { payments }));

    expect((await ok(till.refund(sale, 'cash', { amount: 800 }))).returned).toEqual([
      { method: 'cash', amount: 300 },
      { method: 'wallet', amount: 500 },
    ]);
    expect(await stateOf(till, held)).toMatchObject({ left: 11_400, refundable: 9500 });
    await ok(till.refund(sale, 'wallet', { amount: 500 }));
    expect(await stateOf(till, held)).toMatchObject({ left: 12_000, refundable: 10_000 });
  });

  test('pays on the bill that sells it, and the released bill shows it as a gift card', async () => {
    const till = await openTill(api);
    const { id } = await addPackage(till, 'wallet');
    const visit = await ok(till.walkIn('11:00', { client_id: till.client.id }));
    const payments = [
      { method: 'wallet', amount: 500 },
      { method: 'card', amount: 10_000 },
    ];
    const sale = await ok(sell(till, [{ package_id: id }], { appointment_ids: [visit.id], payments }));

    expect(sale).toMatchObject({ total: 10_417, bonus: 83, packages: [{ left: 11_500 }] });
    expect(await till.read(`appointments/${visit.id}/bill`)).toMatchObject({
      refundable: 0,
      receipts: [{ discount: 83, payments: [{ method: 'gift_card', amount: 417 }, { method: 'card' }] }],
    });
  });

  test.each([
    ['more than it holds', (till) => fromWallet(till, 12_001), 'Zoya Khan has only ₹12,000 in their wallet'],
    [
      'more than the bill',
      (till) => sell(till, [till.cut()], paid('wallet', 600)),
      '₹500 is due, but the payments come to ₹600',
    ],
    [
      'for nobody',
      (till) => till.sell({ lines: [till.cut()], ...paid('wallet', 500) }),
      'Choose the client whose wallet pays',
    ],
    [
      'for another wallet',
      (till, id) => sell(till, [{ package_id: id }], paid('wallet', 1000)),
      'more than the bill',
    ],
    ['on a due', (till, id) => sell(till, [{ package_id: id }], { due: 1000 }), 'must be paid for in cash'],
    [
      'with a discount',
      (till, id) => sell(till, [{ package_id: id, discount: 1 }], paid('cash', 999)),
      'only at its price',
    ],
  ])('is refused %s, and stores nothing', async (_, send, message) => {
    const till = await openTill(api);
    await sellPackage(till, 'wallet');
    const { id } = await addPackage(till, 'wallet', { name: 'Small', price: 1000, value: 1100 });
    const before = await readEveryRow(api.db);
    expect((await send(till, id)).body.message).toContain(message);
    expect(await readEveryRow(api.db)).toEqual(before);
  });
});

describe('a membership', () => {
  test.each([
    ['alone', {}, {}, [425, 590]],
    ['over a smaller discount', { discount: 50 }, {}, [425, 590]],
    ['under a larger discount', { discount_percent: 20 }, {}, [400, 590]],
    ["over its line's share of a bill's discount", {}, { discount: 109 }, [425, 531]],
    ["under a larger share of a bill's", {}, { discount_percent: 20 }, [400, 472]],
  ])('applies by itself to services, %s', async (_, own, bill, totals) => {
    const till = await openTill(api);
    await sellPackage(till, 'membership');
    const total = totals[0] + totals[1];
    const sale = await ok(
      sell(till, [till.cut(own), { product_id: till.serum.id }], { ...bill, ...paid('cash', total) }),
    );

    expect(sale.lines.map((line) => line.total)).toEqual(totals);
    expect(sale.lines[0].cover).toBe(totals[0] === 425 ? 'membership' : null);
    expect(1090 - sale.lines[0].discount - sale.discount).toBe(total);
  });

  test('applies to a one-tap completion, and not to the released checkout, whose caller knows of none', async () => {
    const till = await openTill(api);
    await sellPackage(till, 'membership');
    const book = (time) => ok(till.walkIn(time, { client_id: till.client.id }));
    const [tapped, checkedOut] = [await book('11:00'), await book('12:00')];
    await till.mark(tapped, 'completed');
    await ok(till.post(`appointments/${checkedOut.id}/checkout`, paid('cash', 500)));
    expect((await till.report(WEDNESDAY)).methods).toEqual([
      { method: 'cash', amount: 500 },
      { method: 'unrecorded', amount: 425 },
    ]);
  });

  test('is refunded less what it has saved, and then ends', async () => {
    const till = await openTill(api);
    const held = await sellPackage(till, 'membership');
    await ok(sell(till, [till.cut()], paid('cash', 425)));
    expect((await ok(endPackage(till, held))).entries.map(({ saved }) => saved)).toEqual([0, 75, 0]);
    expect((await till.dayBook()).expected_cash).toBe(500);
    await ok(sell(till, [till.cut()], paid('cash', 500)));
  });
});

test('an imported balance is refunded only if its price is known, from the drawer and with no document', async () => {
  const till = await openTill(api);
  const open = (fields) =>
    openBalance(
      api.db,
      { salon_id: till.id, client_id: till.client.id, kind: 'wallet', name: 'Wallet', size: 3500, ...fields },
      { made_by: till.owner.user.id, created_at: api.now },
    );
  const [unknown, known] = [await open({}), await open({ paid: 3000 })];
  expect((await endPackage(till, unknown)).body.message).toContain('without a price paid');
  await ok(endPackage(till, known));

  expect(await till.dayBook()).toMatchObject({ takings: 0, bills: 0, expected_cash: -3000 });
  expect(await ok(fromWallet(till, 500))).toMatchObject({ total: 500, bonus: 0 });
});
