import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openTill, paid } from '../../../testing/open-till';
import { MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const onCredit = (till, due, client = till.client) =>
  ok(till.sell({ client_id: client.id, lines: [till.cut({ price: 800 })], ...paid('cash', 800 - due), due }));

test("T7: ₹400 of an ₹800 bill is paid two days later, in that day's book, under the one invoice", async () => {
  const till = await openTill(api);
  const sale = await onCredit(till, 400);
  expect([sale.due, (await till.read(`clients/${till.client.id}`)).due]).toEqual([400, 400]);
  expect(await till.report()).toMatchObject({
    methods: [{ method: 'cash', amount: 400 }],
    unpaid: { due: 400 },
  });
  api.setTime(WEDNESDAY, '12:00');
  const pay = (amount) => till.post(`sales/${sale.id}/payments`, { method: 'cash', amount });

  expect((await pay(401)).body.message).toBe('Only ₹400 is due');
  expect(await ok(pay(400))).toMatchObject({ number: sale.number, due: 0, due_at_issue: 400 });
  expect([(await till.dayBook(MONDAY)).by_method.cash, (await till.dayBook()).by_method.cash]).toEqual([
    400, 400,
  ]);
  expect(await till.read(`salons/${till.id}/sales`)).toHaveLength(1);
  expect(await till.read(`clients/${till.client.id}`)).toMatchObject({ due: 0, spend: 800 });
  expect(await till.report(MONDAY)).toMatchObject({ methods: [{ amount: 800 }], unpaid: { due: 0 } });
});

test('dues that are collected with a new bill go to the oldest first, and outlast its undo', async () => {
  const till = await openTill(api);
  const [, second] = [await onCredit(till, 300), await onCredit(till, 200)];
  const sale = await ok(
    till.sell({ client_id: till.client.id, lines: [till.cut()], dues_paid: 400, ...paid('upi', 900) }),
  );
  expect(sale).toMatchObject({ total: 500, dues_paid: 400, tenders: [{ kind: 'payment', amount: 500 }] });
  await ok(till.post(`sales/${sale.id}/undo`));

  expect(await till.read(`clients/${till.client.id}/dues`)).toMatchObject({
    due: 100,
    open: [{ number: second.number, due: 100 }],
  });
  expect(await till.read(`salons/${till.id}/dues`)).toMatchObject([{ name: 'Zoya Khan', due: 100 }]);
  expect(await till.read(`salons/${till.id}/sales?only=due&search=zoya`)).toMatchObject([
    { id: second.id, methods: ['cash', 'upi'] },
  ]);
});

test('a debt follows a merge and a visit that is given to another client, and its client cannot be deleted', async () => {
  const till = await openTill(api);
  await onCredit(till, 300);
  expect((await till.owner.delete(`/api/clients/${till.client.id}`)).body.code).toBe('has_history');
  const visit = await ok(till.walkIn('11:00'));
  const sale = await ok(till.sell({ appointment_ids: [visit.id], due: 500 }));
  await ok(till.owner.put(`/api/appointments/${visit.id}/client`, { client_id: till.client.id }));
  expect((await till.read(`clients/${visit.client_id}`)).due).toBe(0);

  expect(
    await ok(till.post(`clients/${visit.client_id}/merge`, { client_id: till.client.id })),
  ).toMatchObject({ due: 800, spend: 1300 });
  expect((await till.read(`sales/${sale.id}`)).client_name).toBe('Asha Rao');
});

test("a visit's refund call, whose caller hands over money, is refused on a bill with a due", async () => {
  const till = await openTill(api);
  const visit = await ok(till.walkIn('11:00'));
  await ok(till.sell({ appointment_ids: [visit.id], ...paid('cash', 300), due: 200 }));
  const answer = await till.post(`appointments/${visit.id}/payments`, {
    kind: 'refund',
    method: 'cash',
    amount: 100,
  });
  expect(answer.body.message).toBe('This bill was not paid in full. Refund it by its lines');
});
