import { DAY_MS, READ_AS_BALANCES } from '@nikhaar/contract';
import { describe, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { fixture, importsAt, workbookOf } from '../../../testing/imports';
import { openTill, paid } from '../../../testing/open-till';
import { sellPackage } from '../../../testing/packages';
import { useTestApi } from '../../../testing/test-api';
import { checkBooks } from '../../sales';

const api = useTestApi();
const CLIENT_LIST = fixture('moving-in/balances-client-list.csv');

async function openShop() {
  const till = await openTill(api);
  const imports = importsAt(till);
  return {
    ...{ ...till, imports },
    preview: (content, options) => ok(imports.preview('balances', content, options)),
    bring: (...rest) => imports.import('balances', ...rest),
    async clientCalled(name) {
      const { id } = (await imports.list('clients')).find((client) => client.name === name);
      return till.read(`clients/${id}`);
    },
  };
}

const readOf = ({ rows }) => rows.map(({ name, kind, balance }) => `${name}: ${kind} ${balance}`);

test('T14: an imported wallet, sittings and due are usable, and make no sale, tax or entry in the day book', async () => {
  const shop = await openShop();
  const [book, outbox] = [await shop.dayBook(), await api.db('outbox').pluck('id')];
  await ok(shop.bring('Client,Phone,Wallet,Sittings,Due\nAsha Rao,98765 43210,"₹3,500",4 haircuts,200'));

  expect(await shop.dayBook()).toEqual(book);
  for (const table of ['sales', 'sale_lines', 'payments', 'commission_entries'])
    expect(await api.db(table).where('salon_id', shop.id)).toEqual([]);
  expect(await api.db('outbox').pluck('id')).toEqual(outbox);
  const { id: client_id, ...held } = await shop.clientCalled('Asha Rao');
  expect(held).toMatchObject({ due: 200, wallet: 3500, packages: [{ left: 4 }] });

  const sitting = await ok(shop.sell({ client_id, lines: [shop.cut({ use_package: true })] }));
  expect(sitting).toMatchObject({ total: 0, packages: [{ left: 3 }] });
  const spend = await ok(shop.sell({ client_id, lines: [shop.cut()], ...paid('wallet', 500) }));
  expect(spend).toMatchObject({ total: 500, packages: [{ left: 3000 }] });

  api.now += DAY_MS;
  await ok(shop.post(`clients/${client_id}/due-payments`, { method: 'cash', amount: 200 }));
  expect(await shop.dayBook()).toMatchObject({
    expected_cash: 200,
    headings: [{ kind: 'due_payment', cash: 200 }],
  });
  expect(await shop.read(`clients/${client_id}`)).toMatchObject({ due: 0 });
  expect(await checkBooks(api.db, shop.id)).toEqual([]);
});

describe('a list of clients with their balances', () => {
  test('imports as clients and then as balances, with totals to check', async () => {
    const shop = await openShop();
    const { columns } = await ok(shop.imports.import('clients', CLIENT_LIST));
    expect(columns.filter(({ effect }) => effect === READ_AS_BALANCES)).toHaveLength(3);
    const report = await ok(shop.bring(CLIENT_LIST));

    expect(readOf(report)).toEqual([
      'Asha Rao: wallet 3500',
      'Asha Rao: sittings 4',
      'Asha Rao: due 200',
      'Meera Rao: due 1251',
    ]);
    expect(report.rows[3].remark).toBe('Rounded from 1,250.50');
    expect(report.totals).toEqual([
      { label: 'Wallets', count: 1, amount: 3500 },
      { label: 'Sittings left', count: 4, amount: null },
      { label: 'Dues', count: 2, amount: 1451 },
    ]);
    expect(report.skipped.map(({ message }) => message)).toEqual([
      'Above the header',
      'Nothing is left',
      'A total',
    ]);
    expect(await shop.clientCalled('Asha Rao')).toMatchObject({
      notes: null,
      birthday: '08-14',
      packages: [{ expires_on: '2030-03-31' }],
    });
  });

  test('adds nothing again: not after spending, in a later export, or under another spelling', async () => {
    const shop = await openShop();
    const key = { 'Idempotency-Key': 'balances' };
    expect(await ok(shop.bring(CLIENT_LIST, {}, key))).toMatchObject({ new_count: 4 });
    expect(await ok(shop.bring(CLIENT_LIST, {}, key))).toMatchObject({ new_count: 4 });
    const { id: client_id } = await shop.clientCalled('Asha Rao');
    await ok(shop.sell({ client_id, lines: [shop.cut({ price: 3500 })], ...paid('wallet', 3500) }));
    await ok(shop.post(`clients/${client_id}/due-payments`, { method: 'cash', amount: 200 }));

    for (const file of [
      CLIENT_LIST,
      'Name,Phone,Type,Amount\nASHA RAO,+919876543210,Prepaid,3100\nAsha Rao,9876543210,Udhaar,200',
      'Name,Phone,Wallet,Due\nMrs Asha,9876543210,3500,200',
    ])
      expect(await ok(shop.bring(file))).toMatchObject({ new_count: 0 });
    expect(await api.db('client_packages').where({ client_id }).orderBy('id').pluck('remaining')).toEqual([
      0, 4,
    ]);
    expect(await shop.read(`clients/${client_id}`)).toMatchObject({ due: 0 });
  });

  test('comes in once when it is sent twice at once', async () => {
    const shop = await openShop();
    const reports = await Promise.all([ok(shop.bring(CLIENT_LIST)), ok(shop.bring(CLIENT_LIST))]);
    expect(reports.map(({ new_count }) => new_count).sort()).toEqual([0, 4]);
  });
});

test('a balance like one that the client has is added only on request, and then only once', async () => {
  const shop = await openShop();
  await sellPackage(shop, 'wallet');
  const file = 'Name,Phone,Wallet\nZoya Khan,9876501234,12000';
  expect(await ok(shop.bring(file))).toMatchObject({ new_count: 0, rows: [{ known: true, can_add: true }] });
  const anyway = { add_anyway: [{ line: 2, part: 0 }] };
  expect(await ok(shop.bring(file, anyway))).toMatchObject({ new_count: 1 });
  expect(await ok(shop.bring(file, anyway))).toMatchObject({ new_count: 0 });
});

test('a report of packages keeps what was paid for the unused sittings, and when they end', async () => {
  const shop = await openShop();
  const report = await ok(shop.bring(fixture('moving-in/balances-package-report.csv')));
  expect(report.totals.map(({ label, count }) => [label, count])).toEqual([
    ['Sittings left', 11],
    ['Sittings left: of these, expired', 3],
    ['New clients', 2],
  ]);
  const { packages } = await shop.clientCalled('Asha Rao');
  expect(packages).toHaveLength(2);
  expect(await shop.read(`client-packages/${packages[0].id}`)).toMatchObject({
    left: 4,
    refundable: 1600,
    expires_on: '2030-02-05',
  });
});

test('a gift card is spent by its old code, at its own salon alone, and is not refunded', async () => {
  const [shop, other] = [await openShop(), await openShop()];
  const file = 'Voucher No.,Issued To,Amount,Balance,Valid Upto\nGV-07,Asha,1000,800,Mar 2031\n12,,500,500,';
  expect(await ok(shop.bring(file))).toMatchObject({ new_count: 2 });
  expect(await ok(shop.bring(file.replace('Asha', 'A. Rao')))).toMatchObject({ new_count: 0 });
  const [card] = await shop.read(`salons/${shop.id}/gift-cards?search=12`);
  expect(card).toMatchObject({ old_code: '12', balance: 500 });
  expect((await shop.post(`gift-cards/${card.id}/refund`, { method: 'cash' })).body.code).toBe(
    'over_refunded',
  );

  const spend = (at) =>
    at.sell({ lines: [at.cut()], payments: [{ method: 'gift_card', amount: 500, code: 'gv 07' }] });
  expect((await spend(other)).status).toBe(404);
  await ok(spend(shop));
  expect(await shop.read(`salons/${shop.id}/gift-cards?search=GV07`)).toMatchObject([{ balance: 300 }]);
  expect(await checkBooks(api.db, shop.id)).toEqual([]);
});

test('an unknown service is matched or skipped, and nothing is stored until then', async () => {
  const shop = await openShop();
  const file = 'Name,Wallet,Sittings,Service\nAsha,900,4,Ladies Cut';
  expect(await shop.bring(file)).toMatchObject({ status: 400, body: { unknown: [{ text: 'Ladies Cut' }] } });
  expect(await api.db('client_packages').where('salon_id', shop.id)).toEqual([]);
  const answer = (as) => ({ matches: [{ field: 'service', text: 'Ladies Cut', as }] });
  expect(await ok(shop.bring(file, answer('skip')))).toMatchObject({ new_count: 1, skipped: [{ line: 2 }] });
  expect(await ok(shop.bring(file, answer(shop.haircut.id)))).toMatchObject({ new_count: 1 });
});

test('balances are read as people and programs write them', async () => {
  const shop = await openShop();
  for (const [file, ...expected] of [
    ['Particulars,Closing Balance\nAsha,"1,200.00 Dr"\nMeera,500 Cr', 'Asha: due 1200', 'Meera: wallet 500'],
    ['नाम,मोबाइल,उधार\nआशा,९८७६५४३२१०,₹ ३५०', 'आशा: due 350'],
    ['Name,Service,Sessions,Done\nAsha,Haircut,6,2', 'Asha: sittings 4'],
    ['Name,Sittings\nAsha,Haircut x 3\nMeera,2 of 6 haircuts', 'Asha: sittings 3', 'Meera: sittings 2'],
    ['Name,Membership,Valid Till\nAsha,Gold 15%,Lifetime\nMeera,No,', 'Asha: membership 1'],
    ['Name,Bill No,Total,Paid,Due\nAsha,7,900,400,500\nAsha,9,900,400,500', 'Asha: due 500', 'Asha: due 500'],
    [
      workbookOf({
        Wallets: [
          ['Name', 'Wallet'],
          ['Asha', 3499.9999999],
          ['Meera', 0],
        ],
      }),
      'Asha: wallet 3500',
    ],
  ]) {
    const report = await shop.preview(file);
    expect([report.errors, readOf(report), report.new_count]).toEqual([[], expected, expected.length]);
  }
});

test('a figure that is wrong or in doubt is never guessed', async () => {
  const shop = await openShop();
  for (const [file, cause] of [
    ['Name,Balance\nAsha,500', /^Say what this is/],
    ['Name,Wallet\nAsha,-500', /below zero/],
    ['Name,Due\nAsha,(500)', /below zero/],
    ['Name,Due\nAsha,500 Cr', /marked as a Wallet/],
    ['Name,Wallet\nAsha,15.000', /not an amount/],
    ['Name,Wallet\nAsha,500-800', /not an amount/],
    ['Name,Wallet\nAsha,3,500', /more values than there are columns/],
    ['Name,Sittings,Service\nAsha,2400,Haircut', /not a number of sittings/],
    ['Name,Sittings,Service\nAsha,04-Jun,Haircut', /not a number of sittings/],
    ['Name,Sittings,Service\nAsha,2 used,Haircut', /not a number of sittings/],
    ['Name,Service,Total Sessions,Used,Balance\nAsha,Haircut,6,2,5', /leaves 4, and not 5/],
    ['Name,Wallet,Expiry\nAsha,500,31/02/2031', /not a day of the calendar/],
    ['Code,Balance\nA1,500\na-1,700', /Line 2 has this code too/],
    ['Code,Balance\n1.23457E+15,500', /shortened this code/],
    ['Name,City\nAsha,Pune', /No column was recognised/],
  ])
    expect((await shop.preview(file)).errors, file).toMatchObject([
      { message: expect.stringMatching(cause) },
    ]);
  expect(readOf(await shop.preview('Name,Balance\nAsha,500', { default_kind: 'due' }))).toEqual([
    'Asha: due 500',
  ]);
});
