import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { sellCard } from '../../../testing/gift-cards';
import { openTill, paid } from '../../../testing/open-till';
import { MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';
import { checkBooks, mendBooks } from './check-books';

const api = useTestApi();

async function tillWithSales() {
  const till = await openTill(api);
  const visit = await till.mark(await ok(till.walkIn('11:00')), 'completed');
  await ok(till.sell({ lines: [{ product_id: till.serum.id }], ...paid('cash', 590) }));
  return { till, visit, report: await till.report(MONDAY, WEDNESDAY) };
}

test('the check names each figure that differs from its ledger, and mending restores the report', async () => {
  const { till, visit, report } = await tillWithSales();
  const card = await sellCard(till, 300);
  expect(await checkBooks(api.db, till.id)).toEqual([]);
  await api.db('daily_totals').where({ salon_id: till.id, day: MONDAY }).delete();
  await api.db('products').where('id', till.serum.id).update({ stock: 4 });
  await api.db('gift_cards').where('id', card.id).update({ balance: 1 });
  await api.db('appointments').where('id', visit.id).update({ billed: null });

  expect((await till.report(MONDAY, WEDNESDAY)).takings.amount).toBe(500);
  expect(await checkBooks(api.db, till.id)).toEqual([
    `the stock of product ${till.serum.id} is 4, and should be 9`,
    `the balance of gift card ${card.id} is 1, and should be 300`,
    `what was billed for visit ${visit.id} is empty, and should be 500`,
    `the totals of ${MONDAY} differ from its sales`,
  ]);
  await mendBooks(api.db, till.id);
  expect(await checkBooks(api.db, till.id)).toEqual([]);
  expect((await till.report(MONDAY, WEDNESDAY)).takings).toEqual(report.takings);
});

test('totals of an older form are added up again by the next report', async () => {
  const { till, report } = await tillWithSales();
  await api.db('daily_totals').where('salon_id', till.id).update({ totals: '{}' });
  await api.db('salons_to_total').insert({ salon_id: till.id });
  expect(await till.report(MONDAY, WEDNESDAY)).toEqual(report);
});
