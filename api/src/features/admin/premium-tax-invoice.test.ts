import { expect, test } from 'vitest';
import { readConfig } from '../../platform/config/config';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { gstinFor } from '../../testing/open-till';
import { useTestApi } from '../../testing/test-api';

const OPERATOR = {
  OPERATOR_GSTIN: '27aapfu0939f1zv',
  OPERATOR_LEGAL_NAME: 'Example Software LLP',
  OPERATOR_ADDRESS: '1 Station Road, Pune 411001',
};
const api = useTestApi(OPERATOR);

const ask = ({ id, owner }, query = '') => ok(owner.post(`/api/salons/${id}/invoices${query}`));
const pay = async ({ admin }, invoice) =>
  (await ok(admin.put(`/api/admin/invoices/${invoice.id}/payment`))).tax_invoice;
const register = ({ id, owner }, gstin) =>
  ok(
    owner.put(`/api/salons/${id}/tax`, {
      scheme: 'regular',
      gstin,
      legal_name: 'Gulmohar LLP',
      prefix: 'GH',
    }),
  );

test("a salon in the operator's state pays CGST and SGST, on an invoice that later changes leave alone", async () => {
  const salon = await openSalon(api);
  await register(salon, gstinFor(1));
  const invoice = await ask(salon);
  expect(invoice.tax_invoice).toBeNull();

  const issued = await pay(salon, invoice);
  expect(issued).toMatchObject({
    supplier: { gstin: '27AAPFU0939F1ZV', name: 'Example Software LLP' },
    buyer: { name: 'Gulmohar LLP', gstin: gstinFor(1) },
    ...{ taxable_paise: 127034, cgst_paise: 11433, sgst_paise: 11433, igst_paise: 0 },
  });

  await register(salon, '29AAGCB7383J1Z4');
  expect(await pay(salon, invoice)).toEqual(issued);
  expect(await pay(salon, await ask(salon))).toMatchObject({
    place_of_supply: '29-Karnataka',
    ...{ taxable_paise: 127034, cgst_paise: 0, sgst_paise: 0, igst_paise: 22866 },
  });
});

test('a salon without a GSTIN says its state once', async () => {
  const salon = await openSalon(api);
  await ask(salon);
  expect((await salon.owner.post(`/api/salons/${salon.id}/invoices?state=99`)).status).toBe(400);
  await pay(salon, await ask(salon, '?state=07'));
  expect(await pay(salon, await ask(salon))).toMatchObject({
    buyer: { name: 'Gulmohar Hair Studio', gstin: null },
    place_of_supply: '07-Delhi',
    igst_paise: 22866,
  });
});

test('numbers run in the order of payment without a gap, and start again each April', async () => {
  const salons = [await openSalon(api), await openSalon(api), await openSalon(api)];
  api.setTime('2032-03-31', '23:59');
  await ok(salons[0].owner.delete(`/api/invoices/${(await ask(salons[0])).id}`));
  const issued = await Promise.all(salons.map(async (salon) => pay(salon, await ask(salon))));
  expect(issued.map(({ number }) => number).sort()).toEqual([1, 2, 3].map((n) => `PRM/31-32/0000${n}`));

  api.setTime('2032-04-01', '00:01');
  expect((await pay(salons[0], await ask(salons[0]))).number).toBe('PRM/32-33/00001');
});

test.each([
  [{ OPERATOR_GSTIN: '27AAPFU0939F1ZW' }, /^OPERATOR_GSTIN must be a GSTIN.*typing mistake/],
  [{ OPERATOR_ADDRESS: '' }, /need OPERATOR_GSTIN, OPERATOR_LEGAL_NAME and OPERATOR_ADDRESS/],
  [{ OPERATOR_INVOICE_PREFIX: 'LONG' }, /^OPERATOR_INVOICE_PREFIX must/],
])('%o stops the start', (settings, cause) => {
  expect(() => readConfig({ ...OPERATOR, ...settings })).toThrow(cause);
});
