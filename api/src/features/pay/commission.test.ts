import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openPayroll } from '../../testing/open-payroll';
import { paid } from '../../testing/open-till';
import { addPackage, sellPackage } from '../../testing/packages';
import { at, MONDAY, useTestApi } from '../../testing/test-api';

const api = useTestApi();
const earnings = ({ lines }) => lines.map(({ commission_paise }) => commission_paise);

test('T13: 10% of a service sold at ₹525 is ₹50 this month, and −₹50 in the month of its refund', async () => {
  const till = await openPayroll(api, { services: 10, products: 5 });
  const sale = await till.sellCut(525);
  api.setTime('2030-02-01', '00:01');
  await till.setTerms({ commission: { services: 40, products: 5 } });
  const note = await ok(till.refund(sale, 'cash', { amount: 525 }));

  expect(await till.statement('2030-01')).toMatchObject({
    commission_paise: 5000,
    tips: 0,
    lines: [{ name: 'Haircut', number: sale.number, base_paise: 50_000, rate: 10 }],
  });
  expect(await till.statement('2030-02')).toMatchObject({
    commission_paise: -5000,
    lines: [{ entry: 'refund', number: note.number, base_paise: -50_000, rate: 10 }],
  });
});

test('services and products earn their own rates, after discount and before GST, and a gift card earns none', async () => {
  const till = await openPayroll(api, { services: 12.5, products: 5 });
  const staff_id = till.member.id;
  const lines = [
    till.cut(),
    { product_id: till.serum.id, staff_id },
    { gift_card: {}, price: 1000, staff_id },
  ];
  await ok(till.sell({ lines, discount: 109, ...paid('cash', 1981) }));

  const statement = await till.statement();
  expect(statement).toMatchObject({ services_paise: 42_858, products_paise: 45_000 });
  expect(earnings(statement)).toEqual([5357, 2250]);
});

test("a sitting earns on its share of the package's price, and gives that back with the sitting", async () => {
  const till = await openPayroll(api, { services: 10, products: 5 });
  const { id: package_id } = await addPackage(till, 'sittings');
  const sell = (line, rest) => ok(till.sell({ client_id: till.client.id, lines: [line], ...rest }));
  await sell({ package_id, staff_id: till.member.id, discount: 510 }, paid('cash', 1890));
  const one = await sell(till.cut({ use_package: true }));
  const two = await sell(till.cut({ use_package: true, quantity: 2 }));
  await ok(till.refund(one, 'cash', { amount: 0 }));
  await ok(till.post(`sales/${two.id}/undo`));

  expect(earnings(await till.statement())).toEqual([3000, 6000, -3000, -6000]);
});

test("a wallet's bonus is a discount, and earns nothing", async () => {
  const till = await openPayroll(api, { services: 10 });
  await sellPackage(till, 'wallet');
  await till.sellCut(1260, {}, { client_id: till.client.id, ...paid('wallet', 1260) });
  expect(earnings(await till.statement())).toEqual([10_000]);
});

test('a visit completed in one tap earns, and its undo takes that back', async () => {
  const till = await openPayroll(api, { services: 10 });
  const visit = await ok(till.walkIn('08:00', { date: at(MONDAY, '08:00') }));
  await till.mark(visit, 'completed');
  await ok(till.post(`appointments/${visit.id}/undo`));
  expect(earnings(await till.statement())).toEqual([4762, -4762]);
});

test('only the part of the month above the target earns the higher rate, and each month starts again', async () => {
  const till = await openPayroll(api, null);
  await till.sellCut(525);
  await till.setTerms({ commission: { services: 10, products: 5, target: 1200, above_target: 20 } });
  await ok(
    till.sell({ lines: [{ product_id: till.serum.id, staff_id: till.member.id }], ...paid('upi', 590) }),
  );
  await ok(till.sell({ lines: Array(3).fill(till.cut({ price: 525 })), ...paid('upi', 1575) }));
  api.setTime('2030-02-01', '00:00');
  await till.sellCut(525);

  const january = await till.statement('2030-01');
  expect(earnings(january)).toEqual([0, 2500, 5000, 2000 + 6000, 10_000]);
  expect(january.lines[3]).toMatchObject({ rate: 10, above_paise: 30_000, above_rate: 20 });
  expect(earnings(await till.statement('2030-02'))).toEqual([5000]);
});

test('a bill that is undone and issued again does not earn the higher rate twice', async () => {
  const till = await openPayroll(api, { services: 10, target: 1000, above_target: 20 });
  const first = await till.sellCut(1050);
  await till.sellCut(525);
  await ok(till.post(`sales/${first.id}/undo`));
  await till.sellCut(1050);
  expect((await till.statement()).commission_paise).toBe(10_000 + 10_000);
});

test('two members share a service at their own rates, and its tip', async () => {
  const till = await openPayroll(api, { services: 10 });
  const second = await till.addMember({ name: 'Ishita', commission: { services: 20 } });
  const tips = [{ method: 'cash', amount: 100 }];
  const lines = [till.cut({ price: 1050, second_staff_id: second.id, second_share: 30 })];
  const sale = await ok(till.sell({ lines, tips, ...paid('cash', 1050) }));
  await till.sellCut(525, { second_staff_id: second.id });

  expect(sale.lines[0]).toMatchObject({ staff_name: 'Meher', second_staff_name: 'Ishita' });
  const [hers, theirs] = [await till.statement(), await till.statement('2030-01', second)];
  expect([earnings(hers), earnings(theirs)]).toEqual([
    [7000, 2500],
    [6000, 5000],
  ]);
  expect([hers.tips, theirs.tips]).toEqual([50, 50]);
  expect((await till.report()).members).toMatchObject([
    { name: 'Meher', amount: 735 + 262, count: 2 },
    { name: 'Ishita', amount: 315 + 263, count: 2 },
  ]);
});

test('a tip that is added after the bill is shared by both members too', async () => {
  const till = await openPayroll(api, null);
  const second = await till.addMember({ name: 'Ishita' });
  const visit = await ok(till.walkIn('08:00', { date: at(MONDAY, '08:00') }));
  await till.sellCut(500, { second_staff_id: second.id }, { appointment_ids: [visit.id] });
  await ok(till.post(`appointments/${visit.id}/payments`, { kind: 'tip', method: 'upi', amount: 101 }));
  expect([(await till.statement()).tips, (await till.statement('2030-01', second)).tips]).toEqual([51, 50]);
});

test('refunds in parts take back exactly what each member earned', async () => {
  const till = await openPayroll(api, { services: 7.77, target: 100, above_target: 13.33 });
  const second = await till.addMember({ name: 'Ishita', commission: { services: 3.33 } });
  const sale = await till.sellCut(1000, { second_staff_id: second.id, second_share: 33 });
  for (const amount of [1, 333, 7, 333, 326]) await ok(till.refund(sale, 'cash', { amount }));

  for (const member of [till.member, second]) {
    const statement = await till.statement('2030-01', member);
    expect(statement).toMatchObject({ commission_paise: 0, services_paise: 0 });
    expect(earnings(statement).map(Math.sign)).toEqual([1, -1, -1, -1, -1, -1]);
  }
});

test('a line from before commission was kept gives nothing back', async () => {
  const till = await openPayroll(api, { services: 10 });
  const sale = await till.sellCut(525);
  await api.db('commission_entries').where('salon_id', till.id).delete();
  await ok(till.refund(sale, 'cash', { amount: 525 }));
  expect((await till.statement()).lines).toEqual([]);
});

test('a second member must be somebody else on the team, on a service that has a first', async () => {
  const till = await openPayroll(api, null);
  const { id: second_staff_id } = await till.addMember({ name: 'Ishita' });
  const stranger = (await openPayroll(api, null)).member;
  const refused = [
    [till.cut({ second_staff_id: till.member.id }), 'Choose somebody else to share the service'],
    [till.cut({ second_staff_id: stranger.id }), "That person is not on this salon's team"],
    [till.cut({ second_share: 40 }), 'Choose who has this share'],
    [till.cut({ second_staff_id, second_share: 100 }), 'Share must be at most 99'],
    [till.cut({ second_staff_id, staff_id: null }), 'Choose the first member too'],
    [
      { product_id: till.serum.id, staff_id: till.member.id, second_staff_id },
      'Only a service can be shared',
    ],
  ];
  for (const [line, message] of refused) {
    expect(await till.sell({ lines: [line], ...paid('cash', 500) })).toMatchObject({
      status: 400,
      body: { message },
    });
  }
});

test('a target and its higher rate come together, and other changes to a member leave the rates alone', async () => {
  const till = await openPayroll(api, { services: '12.5%', products: 5 });
  const put = (body) => till.owner.put(`/api/staff/${till.member.id}`, body);
  for (const wrong of [
    { services: 101 },
    { target: 1000 },
    { above_target: 20 },
    { services: 10, target: 1, above_target: 10 },
  ]) {
    expect((await put({ commission: wrong })).status, JSON.stringify(wrong)).toBe(400);
  }
  expect((await ok(put({ title: 'Stylist' }))).commission).toEqual({
    services: 12.5,
    products: 5,
    target: null,
    above_target: null,
  });
  await ok(put({ commission: null }));
  expect(await till.read(`salons/${till.id}/pay-terms`)).toEqual([
    { id: till.member.id, salary: null, commission: null },
  ]);
});
