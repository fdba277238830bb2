import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { afterMinutes, openDepositSalon, useRazorpay } from '../../../testing/deposits';
import { openSalon } from '../../../testing/open-salon';
import { takeSnapshot } from '../../../testing/snapshot';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
useRazorpay(api);

/** A booking whose customer is on Razorpay's page. */
async function atCheckout(by = 'razorpay', details = {}) {
  const salon = await openDepositSalon(api, by, details);
  const booking = await salon.reserve();
  await ok(booking.checkout());
  return { salon, booking, merchant: salon.merchant };
}

async function comeBack(address, { cookie } = api.visitor()) {
  const { headers } = await fetch(address, { redirect: 'manual', headers: { Cookie: cookie } });
  return headers.get('Location');
}

test('P4: the paid webhook comes twice before the browser returns, for one advance and one confirmation', async () => {
  const { salon, booking, merchant } = await atCheckout();
  expect(merchant.links).toMatchObject([{ amount: 20_000, currency: 'INR' }]);
  const address = merchant.pay();
  expect(await salon.hear()).toEqual([204, 204, 204, 204]);
  expect(await booking.status()).toBe('confirmed');

  expect(await comeBack(address, booking.customer)).toBe(`/profile?booked=${booking.visit.id}`);
  await afterMinutes(api, 30);
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance upi 200']]);
  expect(await booking.messages()).toEqual(['deposit_due', 'confirmed', 'owner_booking']);
  expect(merchant.refunds).toEqual([]);
});

test('the return address alone confirms a payment, but only with its signature', async () => {
  const { salon, booking, merchant } = await atCheckout();
  const address = merchant.pay('card');
  merchant.isDown = true;
  await comeBack(address.replace('payment_id=pay_', 'payment_id=pay_0'));
  expect(await booking.status()).toBe('pending');

  expect(await comeBack(address)).toBe(`/pay?d=${booking.token}`);
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance card 200']]);
});

test('polling alone confirms a payment, which leaves a request to a salon that answers its own', async () => {
  const { salon, booking, merchant } = await atCheckout('razorpay', { auto_confirm: false });
  merchant.pay();
  await afterMinutes(api, 1);
  await afterMinutes(api, 30);
  expect([await booking.status(), await salon.entries()]).toEqual(['pending', ['advance upi 200']]);
  expect(await booking.messages()).toEqual(['deposit_due', 'requested', 'owner_request']);
});

test('a lost reply and a double tap make one link, even in the last minute of the hold', async () => {
  const salon = await openDepositSalon(api, 'razorpay');
  const booking = await salon.reserve();
  await afterMinutes(api, 19);
  salon.merchant.losesNextReply = true;
  const answers = await Promise.all([ok(booking.checkout()), ok(booking.checkout())]);
  expect(salon.merchant.links).toHaveLength(1);
  expect(answers).toEqual([1, 2].map(() => ({ url: salon.merchant.links[0].short_url })));

  await afterMinutes(api, 1);
  expect([salon.merchant.links[0].status, await booking.status()]).toEqual(['cancelled', 'cancelled']);
  expect((await booking.checkout()).body.code).toBe('not_payable');
});

test('while Razorpay is away the customer is told so, and can try again', async () => {
  const salon = await openDepositSalon(api, 'razorpay');
  const booking = await salon.reserve();
  salon.merchant.isDown = true;
  expect(await booking.checkout()).toMatchObject({ status: 503, body: { code: 'razorpay_away' } });
  salon.merchant.isDown = false;
  await afterMinutes(api, 2);
  expect((await booking.checkout()).status).toBe(200);
});

test('a payment just before the link is cancelled keeps the time', async () => {
  const salon = await openDepositSalon(api, 'razorpay');
  const booking = await salon.reserve();
  await afterMinutes(api, 10);
  await ok(booking.checkout());
  salon.merchant.paysBeforeCancel = true;
  await afterMinutes(api, 10);
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance upi 200']]);
});

test('P5: a payment that arrives after the time was taken books nothing, and is refunded once', async () => {
  const salon = await openDepositSalon(api, 'razorpay');
  const { merchant } = salon;
  const late = await salon.reserve();
  await afterMinutes(api, 15);
  await ok(late.checkout());
  merchant.isDown = true;
  await afterMinutes(api, 6);
  const other = await salon.reserve();

  merchant.isDown = false;
  await comeBack(merchant.pay());
  await salon.hear();
  await afterMinutes(api, 5);
  expect([await late.status(), await other.status()]).toEqual(['cancelled', 'pending']);
  expect(merchant.refunds).toMatchObject([{ amount: 20_000, payment_id: merchant.payments[0].id }]);
  expect(await salon.entries()).toEqual(['advance upi 200', 'refund upi -200']);
  expect(await late.deposit()).toMatchObject({ status: 'lapsed', refunding: 200 });
  expect(await late.messages()).toContain('deposit_refunding');
});

test('paying both ways leaves one advance on the visit', async () => {
  const { salon, booking, merchant } = await atCheckout('upi razorpay');
  await ok(booking.claim());
  await ok(salon.answer({ received: true }));
  merchant.pay('card');
  await afterMinutes(api, 1);
  expect(merchant.refunds).toMatchObject([{ amount: 20_000 }]);
  expect(await salon.entries()).toEqual(['advance upi 200', 'advance card 200', 'refund card -200']);
  expect((await ok(salon.owner.get(`${booking.path}/bill`))).refundable).toBe(200);
});

test('P6: a wrong signature, another salon’s secret and a changed body are refused, and change nothing', async () => {
  const { salon, booking, merchant } = await atCheckout();
  const other = await openDepositSalon(api, 'razorpay');
  const keyless = await openSalon(api);
  merchant.pay();
  const paid = merchant.events.at(-1);
  const restore = await takeSnapshot(api.db);

  const statuses = [
    await merchant.deliver(salon.webhook_url, paid, 'a guess'),
    await merchant.deliver(salon.webhook_url, paid, other.merchant.keys.webhook_secret),
    await merchant.deliver(salon.webhook_url, paid, merchant.keys.key_secret),
    await merchant.deliver(`${api.url}/api/razorpay/webhooks/${keyless.id}`, paid, ''),
    (await fetch(salon.webhook_url, { method: 'POST', body: paid.body })).status,
  ];
  expect([statuses, await restore()]).toEqual([[403, 403, 403, 403, 403], []]);

  // Another salon can sign what it likes for its own address.
  expect(await other.merchant.deliver(other.webhook_url, paid)).toBe(204);
  expect([await booking.status(), await salon.entries(), await other.entries()]).toEqual(['pending', [], []]);
  expect(await merchant.deliver(salon.webhook_url, { body: 'x'.repeat(101 * 1024) })).toBe(413);
});

test('a link that can no longer be checked is left to the desk, and late word of it adds nothing', async () => {
  const { salon, booking, merchant } = await atCheckout();
  merchant.pay();
  await ok(salon.owner.delete(`/api/salons/${salon.id}/razorpay`));
  await afterMinutes(api, 20);
  expect((await salon.tasks()).claims).toMatchObject([{ by_gateway: true, amount: 200 }]);
  await ok(salon.answer({ received: true }));

  await ok(salon.owner.put(`/api/salons/${salon.id}/razorpay`, merchant.keys));
  await salon.hear();
  expect([await booking.status(), await salon.entries()]).toEqual(['confirmed', ['advance card 200']]);
});

test('keys are tried first, and their secrets are in no table, answer or export', async () => {
  const { id, owner } = await openSalon(api);
  const { keys } = api.razorpay.openAccount();
  const path = `/api/salons/${id}/razorpay`;
  expect(Object.keys((await owner.put(path, { ...keys, key_secret: 'mistyped' })).body.errors)).toEqual([
    'key_secret',
  ]);

  const saved = await ok(owner.put(path, { ...keys, key_secret: ` ${keys.key_secret}\n` }));
  expect(saved.razorpay).toMatchObject({
    key_id_ending: keys.key_id.slice(-4),
    is_test: true,
    is_usable: true,
  });
  const stored = await api.db('razorpay_keys').where('salon_id', id).first();
  const opened = Buffer.from(stored.sealed, 'base64').toString('latin1');
  const everything = JSON.stringify([saved, stored, opened, await ok(owner.get('/api/user/export'))]);
  for (const secret of [keys.key_secret, keys.webhook_secret]) expect(everything).not.toContain(secret);

  // Sealed for one salon, they open for no other.
  const thief = await openSalon(api);
  await api.db('razorpay_keys').where('salon_id', id).update({ salon_id: thief.id });
  expect((await ok(thief.owner.get(`/api/salons/${thief.id}/deposit-settings`))).razorpay.is_usable).toBe(
    false,
  );
});
