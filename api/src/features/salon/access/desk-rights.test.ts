import { FULL_RIGHTS, WITHHELD } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { sellCard } from '../../../testing/gift-cards';
import { openTill, paid } from '../../../testing/open-till';
import { sellPackage } from '../../../testing/packages';
import { at, MONDAY, useTestApi } from '../../../testing/test-api';

const api = useTestApi();

async function narrowedDesk(rights) {
  const salon = await openTill(api);
  const till = await salon.deskLogin();
  const [login] = await salon.read(`salons/${salon.id}/desk-logins`);
  const setRights = (changed) => salon.owner.put(`/api/desk-logins/${login.id}/rights`, changed);
  await ok(setRights(rights));
  return { salon, till, setRights };
}

const refusal = (message) => ({ status: 403, body: { code: 'not_allowed', message } });
const haircutFor = (salon, amount, line = {}, bill = {}) => ({
  lines: [salon.cut(line)],
  ...bill,
  ...paid('cash', amount),
});

test('a desk login has every right until the owner narrows it, and only that login loses it', async () => {
  const { salon, till, setRights } = await narrowedDesk({});
  const other = await salon.deskLogin();
  expect((await till.read('my-salons'))[0].rights).toEqual(FULL_RIGHTS);

  await ok(setRights({ may_refund: false }));
  const rights = await ok(setRights({ max_discount_percent: 10 }));

  expect(rights).toEqual({ may_refund: false, may_undo: true, max_discount_percent: 10 });
  expect((await till.read('my-salons'))[0].rights).toEqual(rights);
  expect((await salon.read(`salons/${salon.id}/desk-logins`)).map((each) => each.rights)).toEqual([
    rights,
    FULL_RIGHTS,
  ]);
  const sale = await ok(other.sell(haircutFor(salon, 100, { price: 100 })));
  await ok(other.refund(sale, 'cash', { amount: 100 }));
});

test("an owner's own rights cannot be narrowed", async () => {
  const { id, owner } = await openTill(api);
  const own = await api.db('memberships').where('salon_id', id).first();

  expect((await owner.put(`/api/desk-logins/${own.id}/rights`, { may_undo: false })).status).toBe(404);
});

test('without refunds, no bill, advance, gift card or package is paid back', async () => {
  const { salon, till, setRights } = await narrowedDesk({ may_refund: false });
  const sale = await ok(till.sell(haircutFor(salon, 500)));
  const [open, done] = [await ok(salon.walkIn('10:00')), await ok(salon.walkIn('11:00'))];
  await ok(till.advance(open, 200));
  await ok(till.post(`appointments/${done.id}/checkout`, paid('cash', 500)));
  const card = await sellCard(salon, 1000);
  const billed = await ok(till.sell({ lines: [{ gift_card: {}, price: 700 }], ...paid('cash', 700) }));
  const { gift_card_id } = await api.db('sale_lines').where('sale_id', billed.id).first();
  const [sittings, wallet] = [await sellPackage(salon, 'sittings'), await sellPackage(salon, 'wallet')];
  // As an imported one is, which no bill sold.
  await api.db('client_packages').where('id', wallet.id).update({ sale_id: null });
  const back = { kind: 'refund', method: 'cash', amount: 100 };
  const ways = [
    () => till.refund(sale, 'cash', { amount: 100 }),
    () => till.post(`appointments/${open.id}/payments`, back),
    () => till.post(`appointments/${done.id}/payments`, back),
    () => till.post(`gift-cards/${card.id}/refund`, { method: 'cash' }),
    () => till.post(`gift-cards/${gift_card_id}/refund`, { method: 'cash' }),
    () => till.post(`client-packages/${sittings.id}/refund`, { method: 'cash' }),
    () => till.post(`client-packages/${wallet.id}/refund`, { method: 'cash' }),
  ];
  const { expected_cash } = await salon.dayBook();

  for (const way of ways) expect(await way()).toMatchObject(refusal(WITHHELD.may_refund));
  expect(await salon.dayBook()).toMatchObject({ expected_cash });

  await ok(setRights({ may_refund: true }));
  for (const way of ways) await ok(way());
});

test('without undo, a bill, a completion and a no-show stand', async () => {
  const { salon, till, setRights } = await narrowedDesk({ may_undo: false });
  const sale = await ok(till.sell(haircutFor(salon, 500)));
  const done = await salon.mark(await ok(salon.walkIn('10:00')), 'completed');
  const missed = await salon.mark(await ok(salon.walkIn('08:00', { date: at(MONDAY, '08:00') })), 'no_show');
  const ways = [`sales/${sale.id}/undo`, `appointments/${done.id}/undo`, `appointments/${missed.id}/undo`];

  for (const way of ways) expect(await till.post(way)).toMatchObject(refusal(WITHHELD.may_undo));
  expect(await api.db('sales').where('salon_id', salon.id).whereNotNull('voided_at')).toEqual([]);

  await ok(setRights({ may_undo: true }));
  for (const way of ways) await ok(till.post(way));
});

test.each([
  ['in rupees on a line', (off) => [{ discount: off }]],
  ['in per cent on a line', (off) => [{ discount_percent: off / 5 }]],
  ['as a lower price', (off) => [{ price: 500 - off }]],
  ['in rupees on the bill', (off) => [{}, { discount: off }]],
  ['in per cent on the bill', (off) => [{}, { discount_percent: off / 5 }]],
  ['in three small parts', (off) => [{ price: 480, discount: 20 }, { discount: off - 40 }]],
])('a limit of a tenth lets ₹50 off ₹500 through %s, and not ₹51', async (_, given) => {
  const { salon, till } = await narrowedDesk({ max_discount_percent: 10 });

  expect(await till.sell(haircutFor(salon, 449, ...given(51)))).toMatchObject(
    refusal(expect.stringMatching(/at most 10%/)),
  );
  await ok(till.sell(haircutFor(salon, 450, ...given(50))));
  await ok(salon.sell(haircutFor(salon, 449, ...given(51))));
});

test('neither a large bill nor a gift card on it makes room for a deep discount', async () => {
  const { salon, till } = await narrowedDesk({ max_discount_percent: 10 });
  const serums = { product_id: salon.serum.id, quantity: 10 };
  const card = { gift_card: {}, price: 5000 };

  expect((await till.sell({ lines: [salon.cut({ price: 0 }), serums], ...paid('cash', 5900) })).status).toBe(
    403,
  );
  expect((await till.sell({ lines: [salon.cut(), card], discount: 500, ...paid('cash', 5000) })).status).toBe(
    403,
  );
});

test('the limit itself always passes, however the rupees round', async () => {
  const { salon, till } = await narrowedDesk({ max_discount_percent: 10 });
  const lines = (price, fields) => [1, 2, 3].map(() => salon.cut({ price, ...fields }));

  await ok(till.sell({ lines: lines(505, { discount_percent: 10 }), ...paid('cash', 1362) }));
  await ok(till.sell({ lines: lines(504), discount_percent: 10, ...paid('cash', 1361) }));
});

test("a visit's checkout has the same limit, and a limit of nothing still sells at the list price", async () => {
  const { salon, till } = await narrowedDesk({ max_discount_percent: 0 });
  const visit = await ok(salon.walkIn('10:00'));
  const checkOut = (discount) =>
    till.post(`appointments/${visit.id}/checkout`, { discount, ...paid('cash', 500 - discount) });

  expect(await checkOut(1)).toMatchObject(refusal(expect.stringMatching(/cannot give a discount/)));
  await ok(checkOut(0));
});

test("a membership, a sitting and a wallet's bonus are not the desk's discount, and make no room for one", async () => {
  const { salon, till } = await narrowedDesk({ max_discount_percent: 10 });
  for (const kind of ['membership', 'sittings', 'wallet']) await sellPackage(salon, kind);
  const sell = (lines, rest) => till.sell({ client_id: salon.client.id, lines, ...rest });
  const covered = salon.cut({ use_package: true });

  expect(await ok(sell([salon.cut(), covered], paid('wallet', 425)))).toMatchObject({ total: 354 });
  const withSerum = [covered, { product_id: salon.serum.id }];
  expect((await sell(withSerum, { discount: 60, ...paid('cash', 530) })).status).toBe(403);
  await ok(sell(withSerum, { discount: 59, ...paid('cash', 531) }));
});
