import { addDays, dayOf, daysFrom } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkBooks } from '../features/sales';
import { groupBy } from '../platform/group-by';
import { expectGstFiles } from '../testing/gst-files';
import { useTestApi } from '../testing/test-api';
import { openModel, sum } from '../testing/till-model';

const api = useTestApi();
/** Most runs cross into the next financial year. */
const FIRST_DAY = '2030-03-29';

const WEIGHTS = {
  sell: 8,
  payDue: 2,
  refund: 4,
  undo: 2,
  spend: 1,
  close: 2,
  sleep: 2,
  buyPackage: 5,
  usePackages: 7,
  takeBackPackageSale: 2,
  refundPackage: 1,
  changeRates: 1,
  payMonth: 1,
};
const step = fc.record({
  name: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))),
  method: fc.constantFrom('cash', 'cash', 'card', 'upi'),
  price: fc.integer({ min: 500, max: 2999 }),
  serums: fc.nat(3),
  percents: fc.tuple(fc.nat(100), fc.nat(100), fc.nat(100)),
  roll: fc.nat(9999),
});

function expectPartsToAddUp({ total, lines, taxable_paise, cgst_paise, sgst_paise }) {
  expect(sum(lines, (line) => line.total)).toBe(total);
  expect(taxable_paise + cgst_paise + sgst_paise).toBe(total * 100);
  expect(sum(lines, (line) => line.cgst_paise)).toBe(cgst_paise);
  for (const line of lines) {
    expect(line.taxable_paise + line.cgst_paise + line.sgst_paise).toBe(line.total * 100);
    // A credit note's line makes up for the rounding of those before it.
    const exact = (line.total * 50 * (line.gst_rate ?? 0)) / (100 + (line.gst_rate ?? 0));
    expect(Math.abs(line.cgst_paise - exact)).toBeLessThanOrEqual(line.line_id ? 1 : 0.5);
  }
}

function expectNoGaps(documents) {
  for (const series of groupBy(documents, ({ number }) => number.replace(/\d+$/, '')).values()) {
    const serials = series.map(({ number }) => Number(/\d+$/.exec(number)[0])).sort((a, b) => a - b);
    expect(serials).toEqual(series.map((_, at) => at + 1));
  }
}

async function expectDocuments({ till, sales, packageSales }) {
  const documents = [];
  for (const sale of [...sales, ...packageSales]) {
    const document = await till.read(`sales/${sale.id}`);
    const { tenders, due_at_issue, total, credit_notes } = document;
    expect(document).toMatchObject({ total: sale.total, due: sale.due });
    expect(
      sum(
        tenders.filter(({ kind }) => kind !== 'tip'),
        ({ amount }) => amount,
      ) + due_at_issue,
    ).toBe(total);
    for (const note of credit_notes) expect(sum(note.returned, ({ amount }) => amount)).toBe(note.total);
    documents.push(document, ...credit_notes);
  }
  for (const document of documents) expectPartsToAddUp(document);
  expectNoGaps(documents);
  await expectGstFiles(till, documents);
}

/** What a closed day said about its money. Whether an entry can still be corrected may change. */
function figuresOf({ opening_cash, expected_cash, by_method, headings, takings, bills, entries, close }) {
  return {
    opening_cash,
    expected_cash,
    by_method,
    headings,
    takings,
    bills,
    close,
    entries: entries.map(({ id, amount }) => [id, amount]),
  };
}

async function expectBooks({ till, books, closed }, takings) {
  const seen = [];
  for (const day of daysFrom(FIRST_DAY, addDays(dayOf(api.now), 1))) {
    const book = await till.dayBook(day);
    expect(book.by_method, day).toEqual(books.get(day) ?? { cash: 0, card: 0, upi: 0 });
    if (closed.has(day)) expect(figuresOf(book), day).toEqual(figuresOf(closed.get(day)));
    seen.push(book);
  }
  const payments = api.db('payments').where('salon_id', till.id).whereIn('method', ['cash', 'card', 'upi']);
  expect(seen.flatMap(({ entries }) => entries.map(({ id }) => id))).toEqual(
    await payments.orderBy('id').pluck('id'),
  );
  expect(sum(seen, (book) => book.takings)).toBe(takings);
}

async function expectPackages({ till, holder, holds }, spend) {
  for (const { id, left, paid } of Object.values(holds)) {
    expect(await till.read(`client-packages/${id}`)).toMatchObject({ left, refundable: Math.max(0, paid) });
  }
  expect(await till.read(`clients/${holder.id}`)).toMatchObject({ spend, wallet: holds.wallet?.left ?? 0 });
  expect((await till.read(`salons/${till.id}/packages-owed`)).owed).toBe(
    (holds.wallet?.paid ?? 0) + (holds.sittings?.paid ?? 0),
  );
}

async function expectPay({ till, earned, paidMonths }) {
  for (const [path, paise] of earned) {
    const { commission_paise, lines } = await till.read(path);
    expect(sum(lines, (line) => line.commission_paise)).toBe(commission_paise);
    // Each entry is rounded to the paisa, and so is the GST that comes off it first.
    expect(Math.abs(commission_paise - paise), path).toBeLessThan(1.5 * lines.length + 0.01);
  }
  for (const [path, locked] of paidMonths) expect(await till.read(path), path).toEqual(locked);
}

test('after any sales, packages, dues, refunds, undos, closes and paydays, the books and commission agree with a paper model', {
  timeout: 300_000,
}, async () => {
  const seen = { refunds: 0, voids: 0, closes: 0, dues: 0, uses: 0, returns: 0, paydays: 0 };
  const holds = fc.asyncProperty(fc.array(step, { minLength: 45, maxLength: 60 }), async (steps) => {
    api.setTime(FIRST_DAY, '09:00');
    const model = await openModel(api);
    for (const each of steps) await model.steps[each.name](each);

    const { till, sales } = model;
    const standing = sales.filter(({ isVoid }) => !isVoid);
    const spend = sum(standing, ({ lines }) => sum(lines, ({ left }) => left));
    const holdersSpend = sum(model.packageSales, (sale) => sale.takings);
    const takings = spend + holdersSpend;
    const due = sum(standing, (sale) => sale.due);
    await expectDocuments(model);
    await expectBooks(model, takings);
    expect(await till.read(`clients/${till.client.id}`)).toMatchObject({ due, spend });
    await expectPackages(model, holdersSpend);
    await expectPay(model);
    expect((await till.read(`gift-cards/${model.card.id}`)).balance).toBe(model.onCard);
    expect((await api.db('products').where('id', till.serum.id).first()).stock).toBe(model.stock);
    const report = await till.report(FIRST_DAY, dayOf(api.now));
    expect([
      report.takings.amount,
      sum(report.methods, ({ amount }) => amount) + report.from_wallets + due,
    ]).toEqual([takings, takings]);
    expect(await checkBooks(api.db, till.id)).toEqual([]);

    seen.refunds += sum(sales, ({ refunds }) => refunds);
    seen.voids += sales.length - standing.length;
    const uses = model.packageSales.filter(({ took }) => took.length > 0);
    seen.uses += uses.length;
    seen.returns += uses.filter(({ isOver }) => isOver).length;
    seen.paydays += model.paidMonths.size;
    seen.closes += model.closed.size;
    seen.dues += standing.filter((sale) => sale.due > 0).length;
  });
  await fc.assert(holds, { seed: 15, numRuns: Number(process.env.TILL_RUNS ?? 8), endOnFailure: true });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3);
});
