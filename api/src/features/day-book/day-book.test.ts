import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { sellCard } from '../../testing/gift-cards';
import { openTill, paid } from '../../testing/open-till';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const haircutIn = (till, method) => ok(till.sell({ lines: [till.cut()], ...paid(method, 500) }));
const correct = (till, payment, method) => till.post(`payments/${payment.id}/correction`, { method });

test('T3: a day of advances, checkouts, a tip, a gift card and a refund leaves ₹3,201', async () => {
  const till = await openTill(api);
  api.setTime(WEDNESDAY, '09:00');
  const colour = await till.addService({ name: 'Colour', price: 890, duration: 60 });
  const [first, second] = [
    await ok(till.walkIn('10:00', { service_ids: [colour.id] })),
    await ok(till.walkIn('11:00')),
  ];
  await ok(till.advance(first, 500));
  await ok(till.post(`appointments/${first.id}/checkout`, { ...paid('cash', 390), tip: 100 }));
  await ok(till.post(`appointments/${second.id}/checkout`, { discount: 300, ...paid('cash', 200) }));
  await sellCard(till, 1500);
  await ok(
    till.advance(
      await ok(till.walkIn('10:00', { service_ids: [colour.id], date: at('2030-01-16', '10:00') })),
      700,
    ),
  );
  await ok(till.post(`appointments/${second.id}/payments`, { kind: 'refund', method: 'cash', amount: 189 }));

  const book = await till.dayBook();
  expect(book).toMatchObject({
    opening_cash: 0,
    expected_cash: 3201,
    by_method: { cash: 3201, card: 0, upi: 0 },
    takings: 901,
    bills: 2,
  });
  expect(Object.fromEntries(book.headings.map(({ kind, cash }) => [kind, cash]))).toEqual({
    payment: 590,
    gift_card_sale: 1500,
    advance: 1200,
    tip: 100,
    refund: -189,
  });
});

test('T5: an advance stays in the book of the day on which it was taken when its visit moves', async () => {
  const till = await openTill(api);
  const visit = await ok(till.walkIn('11:00'));
  await ok(till.advance(visit, 200));
  await ok(till.owner.put(`/api/appointments/${visit.id}`, { date: at(THURSDAY, '11:00') }));
  const cashOn = async (day) => (await till.dayBook(day)).by_method.cash;
  expect([await cashOn(MONDAY), await cashOn(WEDNESDAY), await cashOn(THURSDAY)]).toEqual([200, 0, 0]);
});

test('opening cash is 0, then what the desk sets, then what the last close left, with the unclosed days since', async () => {
  const till = await openTill(api);
  const setOpening = (amount) => till.owner.put(`/api/salons/${till.id}/opening-cash`, { amount });
  await haircutIn(till, 'cash');
  api.setTime(TUESDAY, '09:00');
  expect((await till.dayBook()).opening_cash).toBe(0);
  await ok(setOpening('2,000'));
  await haircutIn(till, 'cash');
  api.setTime(WEDNESDAY, '21:00');
  expect((await till.dayBook()).opening_cash).toBe(2500);
  await ok(till.close(2500, { left_cash: 1000 }));
  api.setTime(THURSDAY, '12:00');
  await haircutIn(till, 'cash');

  expect([(await till.dayBook()).opening_cash, (await till.dayBook('2030-01-12')).opening_cash]).toEqual([
    1000, 1500,
  ]);
  expect((await setOpening(1)).body.code).toBe('day_closed');
  expect((await till.close(2500, { date: TUESDAY })).body.code).toBe('day_closed');
});

test('a book names the latest earlier day whose money nobody has counted', async () => {
  const till = await openTill(api);
  const unclosed = async (date) => (await till.dayBook(date)).unclosed_day;
  await haircutIn(till, 'upi');
  expect(await unclosed()).toBeNull();

  api.setTime(TUESDAY, '09:00');
  expect(await unclosed()).toBe(MONDAY);
  await ok(till.owner.put(`/api/salons/${till.id}/opening-cash`, { amount: 100 }));
  expect(await unclosed()).toBeNull();
  await ok(till.close(100));
  await ok(till.enter('expense', 900, { method: 'bank' }));
  expect(await unclosed(THURSDAY)).toBeNull();

  await haircutIn(till, 'cash');
  expect([await unclosed(WEDNESDAY), await unclosed(THURSDAY)]).toEqual([null, WEDNESDAY]);
  api.setTime(THURSDAY, '20:00');
  await ok(till.close(600));
  expect(await unclosed()).toBeNull();
});

test('a close needs a reason for a difference, and the figure that the desk saw', async () => {
  const till = await openTill(api);
  await haircutIn(till, 'cash');
  expect((await till.close(450)).body.errors).toEqual({ reason: 'The drawer is ₹50 short. Give a reason' });
  expect((await till.close(0, { expected_cash: 0 })).body.code).toBe('book_changed');
  expect((await till.close(500, { left_cash: 501 })).status).toBe(400);
  expect((await till.close(500, { date: TUESDAY })).status).toBe(400);
  await ok(till.close(450, { reason: 'Wrong change' }));
  expect((await till.close(450, { reason: 'Wrong change' })).body.code).toBe('day_closed');
});

test("money after a close is in the next day's book, until the owner reopens the day", async () => {
  const till = await openTill(api);
  const desk = await till.deskLogin();
  await haircutIn(till, 'cash');
  const close = await ok(desk.close(500));
  await haircutIn(till, 'cash');
  expect(await till.dayBook()).toMatchObject({
    expected_cash: 500,
    takings: 500,
    bills: 1,
    can_reopen: true,
  });
  expect(await till.dayBook(TUESDAY)).toMatchObject({
    opening_cash: 500,
    expected_cash: 1000,
    takings: 500,
    bills: 1,
  });

  await ok(till.post(`day-closes/${close.id}/reopening`));
  expect(await till.dayBook()).toMatchObject({
    expected_cash: 1000,
    takings: 1000,
    close: null,
    can_close: true,
  });
  expect((await till.dayBook(TUESDAY)).entries).toEqual([]);
  const again = await ok(desk.close(1000));
  api.setTime(TUESDAY, '21:00');
  await ok(desk.close(1000));
  expect((await till.post(`day-closes/${again.id}/reopening`)).body.code).toBe('day_closed');
  expect(await till.read(`salons/${till.id}/day-closes`)).toHaveLength(3);
});

test('a method that nobody recorded is put right once, with a trace, and reports follow', async () => {
  const till = await openTill(api);
  const visit = await till.mark(await ok(till.walkIn('11:00')), 'completed');
  const { unrecorded, entries } = await till.dayBook();
  expect([unrecorded, (await till.read(`salons/${till.id}/sales?only=unrecorded`)).length]).toEqual([500, 1]);
  await ok(correct(till, entries[0], 'cash'));

  expect((await correct(till, entries[0], 'upi')).body.code).toBe('wrong_status');
  expect(await till.dayBook()).toMatchObject({
    unrecorded: 0,
    expected_cash: 500,
    headings: [{ kind: 'payment', cash: 500 }],
  });
  expect((await till.read(`sales/${visit.sale_id}`)).payments).toMatchObject([
    { method: 'unrecorded', amount: 500, can_correct: false },
    { method: 'unrecorded', amount: -500, corrects_id: entries[0].id, can_correct: false },
    { method: 'cash', amount: 500, corrects_id: entries[0].id, can_correct: true },
  ]);
  expect((await till.report(WEDNESDAY)).methods).toEqual([{ method: 'cash', amount: 500 }]);
});

test("correcting a counted day's payment leaves today's drawer alone, unless that day is reopened", async () => {
  const till = await openTill(api);
  const sale = await haircutIn(till, 'cash');
  await haircutIn(till, 'cash');
  const close = await ok(till.close(500, { reason: 'Missed entry' }));
  api.setTime(TUESDAY, '10:00');
  await ok(correct(till, sale.payments[0], 'upi'));
  expect(await till.dayBook()).toMatchObject({
    opening_cash: 500,
    expected_cash: 500,
    by_method: { upi: 500 },
  });
  expect((await till.dayBook(MONDAY)).expected_cash).toBe(1000);

  await ok(till.post(`day-closes/${close.id}/reopening`));
  await ok(till.close(500, { date: MONDAY, reason: 'Missed entry' }));
  expect(await till.dayBook()).toMatchObject({ opening_cash: 500, expected_cash: 500 });
});

test('tips are handed out up to what is owed, and a hand-written entry is reversed once', async () => {
  const till = await openTill(api);
  const sale = await ok(
    till.sell({ lines: [till.cut()], ...paid('cash', 500), tips: [{ method: 'upi', amount: 100 }] }),
  );
  const handOut = (amount) => till.enter('tip_payout', amount, { staff_id: till.member.id });
  expect((await handOut(101)).body.message).toBe('Meher is owed ₹100 in tips');
  const given = await ok(handOut(100));
  expect(await till.dayBook()).toMatchObject({
    expected_cash: 400,
    tips: [{ earned: 100, given: 100, owed: 0 }],
  });

  const reverse = ({ id }) => till.post(`payments/${id}/reversal`);
  const reversal = await ok(reverse(given));
  for (const entry of [given, reversal, sale.payments[0]]) expect((await reverse(entry)).status).toBe(409);
  expect(await till.dayBook()).toMatchObject({ expected_cash: 500, tips: [{ given: 0, owed: 100 }] });
});

test('a desk login sees that a salary left the drawer, but not whose, and nothing of the bank', async () => {
  const till = await openTill(api);
  const salary = await ok(till.enter('salary', 9000, { staff_id: till.member.id, note: 'December' }));
  await ok(till.enter('expense', 40_000, { method: 'bank', category: 'Rent' }));
  const desk = await till.deskLogin();
  expect((await desk.dayBook()).entries).toMatchObject([
    { amount: -9000, staff_name: null, note: null, can_reverse: false },
  ]);
  expect((await desk.post(`payments/${salary.id}/reversal`)).status).toBe(403);
});

test('the month is takings less GST, expenses, staff pay, bad debts and a short drawer', async () => {
  const till = await openTill(api);
  await ok(
    till.sell({
      client_id: till.client.id,
      lines: [till.cut({ price: 21_000 }), { product_id: till.serum.id }],
      ...paid('cash', 21_000),
      due: 590,
    }),
  );
  await ok(till.post(`clients/${till.client.id}/write-offs`, { amount: 90 }));
  await ok(till.enter('expense', 380, { category: 'Laundry' }));
  await ok(till.enter('cash_out', 10_000));
  await ok(till.enter('salary_advance', 1000, { staff_id: till.member.id }));
  await ok(till.close(9570, { reason: 'Wrong change' }));
  api.setTime(TUESDAY, '10:00');
  await ok(till.enter('expense', 5000, { method: 'bank', category: 'Rent' }));

  const month = await till.read(`salons/${till.id}/month?month=2030-01`);
  expect(month).toMatchObject({
    ...{
      takings: 21_590,
      gst_paise: 109_000,
      expenses: 5380,
      staff_pay: 1000,
      written_off: 90,
      cash_difference: -50,
    },
    ...{ left: 13_980, dues: 500, bills: 1 },
    sold: [
      { kind: 'service', amount: 21_000 },
      { kind: 'product', amount: 590 },
    ],
    spent: [
      { category: 'Rent', amount: 5000 },
      { category: 'Laundry', amount: 380 },
    ],
  });
  expect(month.days[7]).toEqual({ date: TUESDAY, takings: 0, expenses: 5000, staff_pay: 0 });
  expect(await till.read(`salons/${till.id}/expenses?month=2030-01`)).toHaveLength(3);
});
