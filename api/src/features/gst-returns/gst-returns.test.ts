import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { gstinFor, openTill, paid } from '../../testing/open-till';
import { sellPackage } from '../../testing/packages';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const [JANUARY, FEBRUARY] = ['2030-01', '2030-02'];
const BUYER = { name: '=Mehta Films', gstin: '29AAGCB7383J1Z4', address: '4 MG Road, Bengaluru' };

async function openBooks(tax) {
  const till = await openTill(api, tax);
  const ask = (file, month, more = '') =>
    till.owner.get(`/api/salons/${till.id}/gst-file?month=${month}&file=${file}${more}`);
  return {
    ...till,
    ask,
    gstin: gstinFor(till.id),
    summary: (month = JANUARY) => till.read(`salons/${till.id}/gst-summary?month=${month}`),
    rows: async (file, month = JANUARY, more = '') =>
      (await ok(ask(file, month, more))).trim().split('\r\n').slice(1),
    change: (settings) => ok(till.owner.put(`/api/salons/${till.id}/tax`, settings)),
    sellCut: (fields = {}) => ok(till.sell({ lines: [till.cut()], ...paid('cash', 500), ...fields })),
    both: (fields = {}) =>
      ok(
        till.sell({
          lines: [till.cut(), { product_id: till.serum.id }],
          discount: 109,
          ...paid('upi', 981),
          ...fields,
        }),
      ),
  };
}

test('a discounted haircut and serum are in every table, to the paisa', async () => {
  const { both, rows, summary, gstin, ask } = await openBooks();
  await both();

  expect(await rows('register')).toEqual([
    `2030-01-07,Tax Invoice,GH/29-30/00001,Issued,,,,,${gstin},878.58,51.21,51.21,0,0,981`,
  ]);
  expect(await rows('rates')).toEqual([
    `${gstin},5,999721,Services,,428.58,10.71,10.71,450`,
    `${gstin},18,3305,Goods,1,450,40.5,40.5,531`,
  ]);
  expect((await ask('b2cs', JANUARY)).body.split('\r\n')).toEqual([
    'Type,Place Of Supply,Rate,Applicable % of Tax Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    'OE,27-Maharashtra,5,,428.58,0,',
    'OE,27-Maharashtra,18,,450,0,',
    '',
  ]);
  expect(await rows('hsn-b2c')).toEqual([
    '999721,,NA,0,450,428.58,0,10.71,10.71,0,5',
    '3305,,NOS-NUMBERS,1,531,450,0,40.5,40.5,0,18',
  ]);
  expect(await summary()).toMatchObject({
    ...{ taxable_paise: 87858, cgst_paise: 5121, sgst_paise: 5121, total: 981 },
    returns: [{ gstin, rows: { b2b: 0, b2cs: 2, 'hsn-b2b': 0, docs: 1 } }],
  });
});

test("a refund on last month's bill is this month's, as negative numbers, and last month's files stay", async () => {
  const books = await openBooks();
  api.setTime('2030-01-31', '23:59');
  const sale = await ok(books.sell({ lines: [books.cut({ price: 1000 })], ...paid('cash', 1000) }));
  const january = () => Promise.all(['register', 'rates', 'b2cs', 'docs'].map((file) => books.rows(file)));
  const before = await january();

  api.setTime('2030-02-01', '00:01');
  await ok(books.refund(sale, 'cash', { amount: 400 }));

  expect(await january()).toEqual(before);
  expect(await books.rows('register', FEBRUARY)).toEqual([
    `2030-02-01,Credit Note,GHC/29-30/00001,Issued,GH/29-30/00001,2030-01-31,,,${books.gstin},-380.96,-9.52,-9.52,0,0,-400`,
  ]);
  expect(await books.rows('b2cs', FEBRUARY)).toEqual(['OE,27-Maharashtra,5,,-380.96,0,']);
  expect(await books.rows('docs', FEBRUARY)).toEqual(['Credit Note,GHC/29-30/00001,GHC/29-30/00001,1,0']);
});

test("a business's invoice and credit note are listed by rate, apart from consumers'", async () => {
  const { both, sellCut, refund, rows } = await openBooks();
  const sale = await both({ buyer: BUYER });
  await sellCut();
  await ok(refund(sale, 'upi', { amount: 105 }, { amount: 531, quantity: 1 }));

  const to = `${BUYER.gstin},'=Mehta Films`;
  expect(await rows('b2b')).toEqual([
    `${to},GH/29-30/00001,07-Jan-2030,981,27-Maharashtra,N,,Regular B2B,,5,428.58,0`,
    `${to},GH/29-30/00001,07-Jan-2030,981,27-Maharashtra,N,,Regular B2B,,18,450,0`,
  ]);
  expect(await rows('cdnr')).toEqual([
    `${to},GHC/29-30/00001,07-Jan-2030,C,27-Maharashtra,N,Regular B2B,636,,5,100,0`,
    `${to},GHC/29-30/00001,07-Jan-2030,C,27-Maharashtra,N,Regular B2B,636,,18,450,0`,
  ]);
  expect(await rows('hsn-b2b')).toEqual(['999721,,NA,0,345,328.58,0,8.21,8.21,0,5']);
  expect(await rows('b2cs')).toEqual(['OE,27-Maharashtra,5,,476.2,0,']);
});

test('a cancelled invoice keeps its number and has no value, and a gift card is no supply', async () => {
  const books = await openBooks();
  await books.sellCut();
  await ok(books.post(`sales/${(await books.sellCut()).id}/undo`, {}));
  await books.sellCut({ lines: [books.cut(), { gift_card: {}, price: 2000 }], ...paid('cash', 2500) });

  expect((await books.rows('register')).map((row) => row.split(',').slice(-6).join())).toEqual([
    '476.2,11.9,11.9,0,0,500',
    '0,0,0,0,0,0',
    '476.2,11.9,11.9,0,2000,2500',
  ]);
  expect((await books.rows('register'))[1]).toContain('GH/29-30/00002,Cancelled');
  expect(await books.rows('docs')).toEqual(['Invoices for outward supply,GH/29-30/00001,GH/29-30/00003,3,1']);
  expect(await books.summary()).toMatchObject({ total: 1000, stored_value: 2000 });
});

test('a wallet is taxed when it is spent, on the part that was paid for, and its refund is no credit of tax', async () => {
  const books = await openBooks();
  const wallet = await sellPackage(books, 'wallet');
  expect(await books.rows('rates')).toEqual([]);
  expect(await books.summary()).toMatchObject({ total: 0, untaxed: 0, stored_value: 10_000 });

  const lines = [books.cut({ price: 1260 })];
  await ok(books.sell({ client_id: books.client.id, lines, ...paid('wallet', 1260) }));
  await ok(books.refund(wallet.sale, 'cash', { amount: 950 }));

  expect((await books.rows('register')).map((row) => row.split(',').slice(-6).join())).toEqual([
    '0,0,0,0,10000,10000',
    '1000,25,25,0,0,1050',
    '0,0,0,0,-950,-950',
  ]);
  expect(await books.rows('b2cs')).toEqual(['OE,27-Maharashtra,5,,1000,0,']);
  expect(await books.rows('hsn-b2c')).toEqual(['999721,,NA,0,1050,1000,0,25,25,0,5']);
});

test('sittings and a membership are taxed when sold, and a covered line adds no row', async () => {
  const books = await openBooks();
  await sellPackage(books, 'sittings', { price: 2100 });
  await sellPackage(books, 'membership', { price: 1050 });
  expect(await books.rows('hsn-b2c')).toEqual([
    '999721,,NA,0,2100,2000,0,50,50,0,5',
    '999729,,NA,0,1050,1000,0,25,25,0,5',
  ]);

  api.setTime('2030-02-01', '10:00');
  const [client_id, covered] = [books.client.id, books.cut({ use_package: true })];
  await ok(books.sell({ client_id, lines: [covered] }));
  const lines = [covered, { product_id: books.serum.id }];
  await ok(books.sell({ client_id, lines, buyer: BUYER, ...paid('upi', 590) }));

  const rows = (file) => books.rows(file, FEBRUARY);
  expect(await rows('rates')).toEqual([`${books.gstin},18,3305,Goods,1,500,45,45,590`]);
  expect(await rows('b2b')).toEqual([expect.stringMatching(/00004,01-Feb-2030,590,.*,18,500,0$/)]);
  expect([await rows('b2cs'), await rows('hsn-b2c'), await rows('exemp')]).toEqual([[], [], []]);
  expect(await rows('docs')).toEqual(['Invoices for outward supply,GH/29-30/00003,GH/29-30/00004,2,0']);
});

test('goods at 0% are nil-rated supplies, and a missing HSN can be supplied afterwards', async () => {
  const { id, owner, sell, rows, summary } = await openBooks();
  const kajal = await ok(owner.post(`/api/salons/${id}/products`, { name: 'Kajal', price: 99, gst_rate: 0 }));
  await ok(sell({ lines: [{ product_id: kajal.id, quantity: 2 }], ...paid('cash', 198) }));

  expect(await rows('b2cs')).toEqual([]);
  expect(await rows('exemp')).toEqual(['Intra-State supplies to unregistered persons,198,0,0']);
  expect(await rows('hsn-b2c')).toEqual([',Kajal,NOS-NUMBERS,2,198,198,0,0,0,0,0']);
  expect((await summary()).without_code).toEqual(['Kajal']);

  await ok(owner.put(`/api/products/${kajal.id}`, { hsn: '3304' }));
  expect(await rows('hsn-b2c')).toEqual(['3304,,NOS-NUMBERS,2,198,198,0,0,0,0,0']);
});

test("a return holds one GSTIN's tax invoices, and no receipt or bill of supply", async () => {
  const { sellCut, change, ask, rows, summary, gstin, id } = await openBooks({ scheme: 'none' });
  await sellCut();
  expect((await ask('b2cs', JANUARY)).body.errors).toEqual({
    month: expect.stringContaining('No tax invoice'),
  });

  const other = gstinFor(id + 5000);
  for (const settings of [
    { scheme: 'regular' },
    { scheme: 'composition' },
    { scheme: 'regular' },
    { gstin: other },
  ]) {
    await change(settings);
    await sellCut();
  }

  expect((await ask('b2cs', JANUARY)).body.errors.gstin).toContain(`${gstin} and ${other}`);
  expect(await rows('b2cs', JANUARY, `&gstin=${gstin}`)).toEqual(['OE,27-Maharashtra,5,,952.4,0,']);
  expect(await rows('b2cs', JANUARY, `&gstin=${other}`)).toEqual(['OE,27-Maharashtra,5,,476.2,0,']);
  expect(await rows('docs', JANUARY, `&gstin=${gstin}`)).toEqual([
    'Invoices for outward supply,GH/29-30/00001,GH/29-30/00001,1,0',
    'Invoices for outward supply,GH/29-30/00003,GH/29-30/00003,1,0',
  ]);
  expect(await summary()).toMatchObject({ total: 1500, untaxed: 1000 });
});

test("an advance is open at a month's end until it is billed or returned", async () => {
  const books = await openBooks();
  const visits = [];
  for (const time of ['10:00', '11:00', '12:00']) visits.push(await ok(books.walkIn(time)));
  const [billedNow, billedLater, returned] = visits;
  for (const visit of visits) await ok(books.advance(visit, 200));
  const bill = (visit) => ok(books.sell({ appointment_ids: [visit.id], ...paid('cash', 300) }));
  const giveBack = (amount) =>
    ok(books.post(`appointments/${returned.id}/payments`, { kind: 'refund', method: 'cash', amount }));

  await bill(billedNow);
  await books.mark(returned, 'cancelled');
  await giveBack(50);
  api.setTime('2030-02-01', '10:00');
  await bill(billedLater);
  await giveBack(150);

  expect(await books.rows('advances')).toEqual([
    `2030-01-07,${billedLater.id},Asha Rao,2030-01-09,200`,
    `2030-01-07,${returned.id},Asha Rao,2030-01-09,150`,
  ]);
  expect((await books.summary(FEBRUARY)).open_advances).toEqual({ count: 0, total: 0 });
});

test('a kept advance is no longer open, and is taxed as a service', async () => {
  const books = await openBooks();
  const visit = await ok(books.walkIn('10:00'));
  await ok(books.advance(visit, 210));
  api.setTime('2030-01-09', '12:00');
  await books.mark(visit, 'no_show');
  expect((await books.summary()).open_advances).toEqual({ count: 1, total: 210 });

  await ok(books.post(`appointments/${visit.id}/kept-advance`));
  expect(await books.summary()).toMatchObject({ taxable_paise: 20000, open_advances: { count: 0 } });
});

test("a month's register comes to its takings, and each refund of a bill has its own row", async () => {
  const books = await openBooks();
  const sale = await books.both();
  await books.sellCut({ client_id: books.client.id, ...paid('cash', 100), due: 400 });
  await ok(books.post(`sales/${(await books.both()).id}/undo`));
  await ok(books.refund(sale, 'upi', { amount: 50 }));
  await ok(books.refund(sale, 'upi', { amount: 70 }, { amount: 531, quantity: 1 }));

  const totals = (await books.rows('register')).map((row) => Number(row.split(',').at(-1)));
  expect(totals).toEqual([981, 500, 0, -50, -601]);
  const { takings } = await books.read(`salons/${books.id}/month?month=${JANUARY}`);
  expect([takings, (await books.summary()).total]).toEqual([830, 830]);
});
