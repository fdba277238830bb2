import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openPayroll } from '../../testing/open-payroll';
import { MONDAY, useTestApi } from '../../testing/test-api';

const api = useTestApi();
const tipped = (amount) => ({ tips: [{ method: 'upi', amount }] });
const entriesOf = async (till) =>
  (await till.dayBook()).entries.map(({ kind, method, amount }) => [kind, method, amount]);

/** January comes to ₹20,000 + ₹50 + ₹200 of tips − ₹3,000. */
async function workJanuary() {
  const till = await openPayroll(api, { services: 10 }, 20_000);
  const sale = await till.sellCut(525, {}, tipped(300));
  await till.give('tip_payout', 100);
  await till.give('salary_advance', 3000);
  return { ...till, sale };
}

test('a statement lists commission, tips and advances, and what is to pay', async () => {
  const till = await workJanuary();
  const mistake = await till.give('salary_advance', 500);
  await ok(till.post(`payments/${mistake.id}/reversal`));

  expect(await till.statement()).toMatchObject({
    ...{ salary: 20_000, commission_paise: 5000, tips: 300, tips_given: 100, tips_owed: 200, advances: 3000 },
    ...{ to_pay: 17_250, paid: null, can_pay: true },
    tip_days: [{ date: MONDAY, earned: 300, given: 100 }],
    advance_entries: [{ amount: 3000 }, { amount: 500 }, { amount: -500 }],
  });
  expect(await till.statement('2029-12')).toMatchObject({ salary: 0, to_pay: 0, lines: [] });
});

test('paying a month enters the salary and the tips in the day book once, and neither is in the next month', async () => {
  const till = await workJanuary();
  api.setTime('2030-02-01', '11:00');
  const pay = (key) => till.markPaid('2030-01', { method: 'cash', salary: 19_000 }, key);
  expect(await ok(pay('same'))).toMatchObject({ to_pay: 16_250, paid: { method: 'cash' }, can_pay: false });
  expect((await pay('same')).status).toBe(201);
  expect(await pay('another')).toMatchObject({ status: 409, body: { code: 'month_paid' } });

  expect(await entriesOf(till)).toEqual([
    ['salary', 'cash', -16_050],
    ['tip_payout', 'cash', -200],
  ]);
  expect((await till.dayBook()).tips).toMatchObject([{ owed: 0 }]);
  expect((await till.statement('2030-01')).to_pay).toBe(16_250);
  expect(await till.statement('2030-02')).toMatchObject({ tips_given: 0, tips_owed: 0, to_pay: 20_000 });
});

test('a salary that was entered by hand can be left out of the day book', async () => {
  const till = await workJanuary();
  api.setTime('2030-02-01', '11:00');
  await ok(till.markPaid('2030-01', { record: false }));
  expect(await entriesOf(till)).toEqual([['tip_payout', 'bank', -200]]);
});

test("a paid month never changes, and later money goes to the next month's statement", async () => {
  const till = await workJanuary();
  await ok(till.markPaid('2030-01'));
  const locked = await till.statement('2030-01');

  await ok(till.refund(till.sale, 'cash', { amount: 525 }));
  await till.sellCut(2100, {}, tipped(40));
  await till.give('salary_advance', 1000);
  await till.setTerms({ salary: 25_000, commission: null });

  expect(await till.statement('2030-01')).toEqual(locked);
  const february = { commission_paise: 15_000, tips: 40, advances: 1000, to_pay: 24_190 };
  expect(await till.statement('2030-02')).toMatchObject({ ...february, can_pay: false });
  api.setTime('2030-03-01', '10:00');
  expect(await ok(till.markPaid('2030-02'))).toMatchObject(february);
  expect(await till.statement('2030-03')).toMatchObject({ commission_paise: 0, tips: 0, to_pay: 25_000 });
});

test('tips that were handed out after the month ended are not paid again', async () => {
  const till = await workJanuary();
  api.setTime('2030-02-01', '11:00');
  await till.sellCut(525, {}, tipped(70));
  await till.give('tip_payout', 150);
  expect(await ok(till.markPaid('2030-01'))).toMatchObject({ tips_owed: 50 });
  expect(await till.statement('2030-02')).toMatchObject({ tips: 70, tips_given: 150, tips_owed: 70 });
});

test('an advance that the month does not cover comes off the next unpaid month, and never off tips', async () => {
  const till = await workJanuary();
  api.setTime('2030-03-01', '11:00');
  await ok(till.markPaid('2030-02', { expected_to_pay: 20_200 }));
  const february = await till.statement('2030-02');
  await till.sellCut(525, {}, tipped(70));

  expect(await ok(till.markPaid('2030-01', { salary: 1000 }))).toMatchObject({ to_pay: 0, carried: 1950 });
  expect(await till.statement('2030-02')).toEqual(february);
  expect(await ok(till.markPaid('2030-03', { salary: 0 }))).toMatchObject({
    brought_forward: 1950,
    carried: 1900,
    to_pay: 70,
  });
  expect(await till.statement('2030-04')).toMatchObject({ brought_forward: 1900, to_pay: 18_100 });
});

test('a month is not paid before it begins, or for an amount that is out of date', async () => {
  const till = await workJanuary();
  expect((await till.markPaid('2030-02')).status).toBe(400);
  await till.sellCut(525);
  expect(await till.markPaid('2030-01', { expected_to_pay: 17_250 })).toMatchObject({
    status: 409,
    body: { code: 'statement_changed', message: expect.stringContaining('₹17,300') },
  });
  expect((await till.statement()).paid).toBeNull();
});

test('of two who mark a month paid at once, one pays it', async () => {
  const till = await workJanuary();
  const answers = await Promise.all([till.markPaid('2030-01'), till.markPaid('2030-01')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await entriesOf(till)).filter(([kind]) => kind === 'salary')).toHaveLength(1);
});

test('a member who has left can be paid, and stays listed in the months that hold their money', async () => {
  const till = await workJanuary();
  await till.addMember({ name: 'Ishita' });
  await ok(till.owner.delete(`/api/staff/${till.member.id}`));
  await ok(till.markPaid('2030-01'));
  api.setTime('2030-03-05', '11:00');
  await ok(till.refund(till.sale, 'cash', { amount: 525 }));

  const team = (month) => till.read(`salons/${till.id}/pay?month=${month}`);
  expect(await team('2030-01')).toMatchObject([
    { name: 'Meher', has_left: true, to_pay: 17_250 },
    { name: 'Ishita' },
  ]);
  expect(await team('2030-02')).toMatchObject([{ name: 'Ishita' }]);
  expect(await team('2030-03')).toMatchObject([
    { name: 'Meher', salary: 0, commission_paise: -5000 },
    { name: 'Ishita' },
  ]);
});
