import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { gstinFor, openTill, paid } from '../../testing/open-till';
import { MONDAY, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const change = (till, settings) => till.owner.put(`/api/salons/${till.id}/tax`, settings);
const haircut = (till) => ok(till.sell({ lines: [till.cut()], ...paid('cash', 500) }));

test.each(['27AAPFU0939F1ZV', ' 27 aapfu 0939 f1zv', 'GSTIN: 27-AAPFU0939F-1ZV', '२७AAPFU०९३९F1ZV'])(
  'the GSTIN %j is read',
  async (gstin) => {
    const till = await openTill(api, { scheme: 'none' });
    expect((await ok(change(till, { gstin }))).gstin).toBe('27AAPFU0939F1ZV');
  },
);

test.each([
  [{ gstin: '27AAPFU0939F1ZW' }, 'gstin', 'typing mistake'],
  [{ gstin: '27AAPFUO939F1ZV' }, 'gstin', 'O and 0'],
  [{ gstin: 'AAPFU0939F' }, 'gstin', 'this has 10'],
  [{ gstin: '99AAPFU0939F1ZV' }, 'gstin', 'No state has the code 99'],
  [{ gstin: '' }, 'gstin', 'GSTIN is required'],
  [{ prefix: 'GULM' }, 'prefix', 'at most 3'],
  [{ prefix: 'G/H' }, 'prefix', 'letters or digits'],
])('%o is refused', async (settings, field, cause) => {
  const till = await openTill(api);
  expect(await change(till, settings)).toMatchObject({
    status: 400,
    body: { errors: { [field]: expect.stringContaining(cause) } },
  });
});

test('each scheme has its own kind of bill, and earlier bills and their credit notes keep theirs', async () => {
  const till = await openTill(api, { scheme: 'none' });
  const receipt = await haircut(till);
  await ok(change(till, { scheme: 'composition', prefix: 'bs' }));
  const supply = await haircut(till);
  await ok(change(till, { scheme: 'regular', prefix: 'GH' }));
  const invoice = await haircut(till);
  expect((await ok(change(till, { scheme: 'none' }))).next_number).toBe('2');

  expect(
    [receipt, supply, invoice].map(({ number, cgst_paise, issuer }) => [number, cgst_paise, issuer.gstin]),
  ).toEqual([
    ['1', 0, undefined],
    ['BS/29-30/00001', 0, gstinFor(till.id)],
    ['GH/29-30/00001', 1190, gstinFor(till.id)],
  ]);
  expect(await ok(till.refund(invoice, 'cash', { amount: 500 }))).toMatchObject({
    number: 'GHC/29-30/00001',
    cgst_paise: 1190,
  });
  expect(await ok(till.refund(receipt, 'cash', { amount: 500 }))).toMatchObject({
    number: 'C/1',
    cgst_paise: 0,
  });
});

test('salons that share a GSTIN share no series, also of credit notes or after a change of prefix', async () => {
  const [one, other] = [await openTill(api), await openTill(api)];
  const take = async (prefix) => (await change(other, { gstin: gstinFor(one.id), prefix })).body.code;
  expect([await take('gh'), await take('GHC')]).toEqual(['prefix_taken', 'prefix_taken']);
  await haircut(one);
  await ok(change(one, { prefix: 'A' }));
  await ok(change(one, { prefix: 'B' }));
  expect([await take('GH'), await take('A')]).toEqual(['prefix_taken', undefined]);
});

test('a rate begins on its day, is frozen on the line, and a service can have its own', async () => {
  const till = await openTill(api);
  const setRate = (rate) => till.owner.put(`/api/salons/${till.id}/tax/rates`, rate);
  await ok(setRate({ gst_rate: 18, date: WEDNESDAY }));
  await ok(setRate({ gst_rate: '12%', sac: '9997 29', service_id: till.haircut.id, date: THURSDAY }));
  const lineOn = async (day) => {
    api.setTime(day, '12:00');
    return haircut(till);
  };
  const sales = [await lineOn(MONDAY), await lineOn(WEDNESDAY), await lineOn(THURSDAY)];

  expect(sales.map(({ lines: [line] }) => [line.gst_rate, line.tax_code])).toEqual([
    [5, '999721'],
    [18, '999721'],
    [12, '999729'],
  ]);
  expect((await ok(till.refund(sales[0], 'cash', { amount: 500 }))).cgst_paise).toBe(1190);
  expect((await till.read(`salons/${till.id}/till`)).services).toMatchObject([{ gst_rate: 12, sold: 3 }]);
  expect((await setRate({ gst_rate: 5, date: MONDAY })).status).toBe(400);
});

test('tax is added to a rate card once, and booked visits keep their quote', async () => {
  const till = await openTill(api, { scheme: 'none' });
  const visit = await ok(till.walkIn('11:00'));
  expect((await change(till, { add_tax: true })).status).toBe(400);
  await ok(change(till, { scheme: 'regular', add_tax: true }));
  expect((await change(till, { add_tax: true })).body.code).toBe('tax_already_added');
  expect(await till.read(`salons/${till.id}/services`)).toMatchObject([{ price: 525 }]);
  expect((await ok(till.sell({ appointment_ids: [visit.id], ...paid('cash', 500) }))).total).toBe(500);
});

test('tax is added to no price if it would take one above the limit', async () => {
  const { id, owner, addService } = await openTill(api);
  await addService({ name: 'Wedding', price: 999_999, duration: 60, category: 'Bridal' });
  const { body } = await owner.put(`/api/salons/${id}/tax`, { add_tax: true });

  expect(body.errors).toEqual({ add_tax: 'Wedding: Price must be at most 1000000, with GST' });
  expect((await ok(owner.get(`/api/salons/${id}/services`))).map(({ price }) => price).sort()).toEqual([
    500, 999_999,
  ]);
});
