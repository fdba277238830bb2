import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { at, MONDAY, useTestApi } from '../../../testing/test-api';
import { monthAfter } from './premium-invoices';

const api = useTestApi({ OPERATOR_UPI_ID: 'operator@examplebank' });

const billingOf = ({ id, owner }) => ok(owner.get(`/api/salons/${id}/billing`));
const invoiceFor = ({ id, owner }) => ok(owner.post(`/api/salons/${id}/invoices`));
const pay = ({ admin }, invoice) => ok(admin.put(`/api/admin/invoices/${invoice.id}/payment`));
const trial = ({ id, admin }, days) => admin.put(`/api/admin/salons/${id}/trial`, { days });
const actionsOn = async ({ id, admin }, action) =>
  (await ok(admin.get('/api/admin/actions'))).filter(
    (each) => each.subject_id === id && each.action === action,
  );

test('asking and paying several times at once gives one invoice and one month', async () => {
  const salon = await openSalon(api);
  const [invoice] = await Promise.all([1, 2, 3].map(() => invoiceFor(salon)));
  expect(await billingOf(salon)).toMatchObject({
    premium: false,
    operator_upi_id: 'operator@examplebank',
    invoices: [{ status: 'open', amount: 1499 }],
  });

  await Promise.all([1, 2, 3].map(() => pay(salon, invoice)));
  expect(await billingOf(salon)).toMatchObject({ premium: true, premium_until: at('2030-02-07', '09:00') });
  expect(await actionsOn(salon, 'mark_paid')).toMatchObject([{ reason: invoice.number }]);
  expect((await salon.owner.delete(`/api/invoices/${invoice.id}`)).status).toBe(409);
});

test('an early renewal follows on, and one after a lapse starts when it is paid', async () => {
  const salon = await openSalon(api);
  await pay(salon, await invoiceFor(salon));
  expect((await pay(salon, await invoiceFor(salon))).period_ends_at).toBe(at('2030-03-07', '09:00'));

  api.setTime('2030-03-07', '09:00');
  expect(await billingOf(salon)).toMatchObject({ premium: false, invoices: [{}, {}] });
  expect((await ok(api.visitor().get(`/api/salons/${salon.id}`))).is_active).toBe(true);
  api.setTime('2030-04-01', '12:00');
  expect((await pay(salon, await invoiceFor(salon))).period_ends_at).toBe(at('2030-05-01', '12:00'));
});

test('a withdrawn invoice leaves the queue, but can still be marked as paid', async () => {
  const salon = await openSalon(api);
  const invoice = await invoiceFor(salon);
  const queue = async () => (await ok(salon.admin.get('/api/admin/invoices'))).map(({ id }) => id);
  expect(await queue()).toContain(invoice.id);
  await ok(salon.owner.delete(`/api/invoices/${invoice.id}`));
  expect(await queue()).not.toContain(invoice.id);
  expect((await pay(salon, invoice)).status).toBe('paid');
});

test('a trial granted twice counts once, and never shortens Premium', async () => {
  const salon = await openSalon(api);
  const granted = await ok(trial(salon, 14));
  expect(Date.parse(granted.premium_until)).toBe(Date.parse(at('2030-01-22', '00:00')) - 1);
  api.setTime(MONDAY, '15:00');
  expect([await ok(trial(salon, 14)), await ok(trial(salon, 3))]).toEqual([granted, granted]);
  expect(await actionsOn(salon, 'grant_trial')).toHaveLength(1);
  expect((await trial(salon, 91)).status).toBe(400);
});

test('a salon that is not listed gets no invoice', async () => {
  const { id, owner, admin } = await openSalon(api);
  await ok(admin.put(`/api/admin/salons/${id}/suspension`, { suspended: true }));
  expect((await owner.post(`/api/salons/${id}/invoices`)).body.code).toBe('not_listed');
});

test('Premium salons take turns to lead Featured Salons, until they lapse', async () => {
  api.setTime('2031-01-01', '09:00');
  const salons = [await openSalon(api), await openSalon(api)];
  for (const salon of salons) await ok(trial(salon, 1));
  async function promotedOn(day) {
    api.setTime(day, '10:00');
    const featured = await ok(api.visitor().get('/api/featured-salons'));
    return featured.map(({ id, promoted }) => promoted && id).slice(0, 3);
  }

  const [first, second] = await promotedOn('2031-01-01');
  expect(new Set([first, second])).toEqual(new Set(salons.map(({ id }) => id)));
  expect((await promotedOn('2031-01-02')).slice(0, 2)).toEqual([second, first]);
  expect((await promotedOn('2031-01-03')).filter(Boolean)).toEqual([]);
});

test.each([
  ['2030-01-31', '2030-02-28'],
  ['2030-03-01', '2030-04-01'],
  ['2030-12-31', '2031-01-31'],
])('a month after %s is %s', (from, to) => {
  expect(monthAfter(Date.parse(at(from, '01:00')))).toBe(Date.parse(at(to, '01:00')));
});
