import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { afterMinutes, openDepositSalon, useRazorpay } from '../../../testing/deposits';
import { TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
useRazorpay(api);
const key = (name) => ({ 'Idempotency-Key': name });
const byHand = (amount) => ({ kind: 'refund', method: 'cash', amount });

async function paid(details = {}) {
  const salon = await openDepositSalon(api, 'razorpay', details);
  const booking = await salon.reserve();
  await ok(booking.checkout());
  salon.merchant.pay();
  await salon.hear();
  return { salon, booking, merchant: salon.merchant };
}

test('a timely cancellation is refunded once, though the reply is lost and the webhooks are out of order', async () => {
  const { salon, booking, merchant } = await paid();
  await booking.cancel();
  expect((await salon.owner.post(`${booking.path}/payments`, byHand(200), key('too'))).body.code).toBe(
    'over_refunded',
  );
  merchant.losesNextReply = true;
  await afterMinutes(api, 0);
  await Promise.all([afterMinutes(api, 2), afterMinutes(api, 0)]);
  expect(await booking.deposit()).toMatchObject({ refunding: 200, returned: 0 });

  merchant.finishRefund('processed');
  await salon.hear();
  expect(merchant.refunds).toMatchObject([{ amount: 20_000 }]);
  expect(await booking.deposit()).toMatchObject({ refunding: 0, returned: 200 });
  expect(await salon.entries()).toEqual(['advance upi 200', 'refund upi -200']);
});

test('Razorpay returns only what the desk has not', async () => {
  const { salon, booking, merchant } = await paid();
  await ok(salon.owner.post(`${booking.path}/payments`, byHand(50), key('part')));
  await booking.cancel(salon.owner);
  await afterMinutes(api, 0);
  expect(merchant.refunds).toMatchObject([{ amount: 15_000 }]);
});

test('a request that the salon never confirmed is refunded, however late it is cancelled', async () => {
  const { booking, merchant } = await paid({ auto_confirm: false });
  api.setTime(WEDNESDAY, '09:30');
  await booking.cancel();
  await afterMinutes(api, 0);
  expect(merchant.refunds).toMatchObject([{ amount: 20_000 }]);
});

test.each(['webhook', 'polling'])('a refund that fails, as heard by %s, goes to the desk', async (way) => {
  const { salon, booking, merchant } = await paid();
  await booking.cancel();
  await afterMinutes(api, 0);
  merchant.finishRefund('failed');
  await (way === 'webhook' ? salon.hear() : afterMinutes(api, 2));
  expect(await booking.deposit()).toMatchObject({ refunding: 0, owed: 200 });

  const { refunds, held } = await salon.tasks();
  expect([refunds, held]).toMatchObject([[{ amount: 200, failure: 'The refund failed at Razorpay' }], []]);
  await ok(salon.owner.put(`/api/deposit-refunds/${refunds[0].id}`, { method: 'cash' }));
  await salon.hear();
  expect(await salon.entries()).toEqual([
    'advance upi 200',
    'refund upi -200',
    'refund upi 200',
    'refund cash -200',
  ]);
});

test('a refund with no answer for a day is listed, and leaves the list when word of it comes', async () => {
  const { salon, booking, merchant } = await paid();
  await booking.cancel();
  merchant.losesNextReply = true;
  await afterMinutes(api, 0);
  merchant.isDown = true;
  await afterMinutes(api, 23 * 60);
  expect((await salon.tasks()).refunds).toEqual([]);
  await afterMinutes(api, 60);
  expect((await salon.tasks()).refunds).toHaveLength(1);

  merchant.finishRefund('processed');
  await salon.hear();
  expect((await salon.tasks()).refunds).toEqual([]);
  expect(await salon.entries(TUESDAY)).toEqual(['refund upi 200', 'refund upi -200']);
});

test('a no-show’s deposit waits for the desk, which can return it through Razorpay once', async () => {
  const { salon, booking, merchant } = await paid();
  const refund = (name) => salon.owner.post(`${booking.path}/deposit-refund`, {}, key(name));
  expect((await refund('early')).status).toBe(409);
  api.setTime(WEDNESDAY, '10:30');
  await ok(salon.owner.put(`${booking.path}/status`, { status: 'no_show' }));
  await afterMinutes(api, 1);
  expect([merchant.refunds, (await salon.tasks()).held]).toMatchObject([
    [],
    [{ may_keep: true, by_gateway: true }],
  ]);

  expect([(await refund('a')).status, (await refund('a')).status, (await refund('b')).status]).toEqual([
    200, 200, 409,
  ]);
  await afterMinutes(api, 0);
  expect([merchant.refunds, (await salon.tasks()).held]).toMatchObject([[{ amount: 20_000 }], []]);
});

test('visits that share a deposit each take their part, and one that is cancelled returns only that', async () => {
  const salon = await openDepositSalon(api, 'razorpay');
  const [first, second] = [await salon.reserve('10:00'), await salon.reserve('15:00')];
  // No call books several visits at once, so the second is put under the first's deposit here.
  const [{ id }, spare] = [await first.deposit(), await second.deposit()];
  await api.db('appointments').where('id', second.visit.id).update({ deposit_id: id, deposit_amount: 100 });
  await api.db('deposits').where({ id }).update({ amount: 300 });
  await api.db('deposits').where('id', spare.id).delete();

  await ok(first.checkout());
  salon.merchant.pay();
  await salon.hear();
  expect([await first.status(), await second.status()]).toEqual(['confirmed', 'confirmed']);
  await second.cancel();
  await afterMinutes(api, 0);
  expect(salon.merchant.refunds).toMatchObject([{ amount: 10_000 }]);
  expect(await salon.entries()).toEqual(['advance upi 200', 'advance upi 100', 'refund upi -100']);
});
