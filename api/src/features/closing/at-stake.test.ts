import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDepositSalon } from '../../testing/deposits';
import { grantPremium, sellCard } from '../../testing/gift-cards';
import { openSalon } from '../../testing/open-salon';
import { settledVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const accountOf = (person) => ok(person.get('/api/user/account'));

test('an account names the credit and the usable gift cards that it holds, and an owner what is owed', async () => {
  const salon = await openSalon(api, { name: 'Gulmohar' });
  await grantPremium(api, salon);
  await ok(salon.owner.put(`/api/salons/${salon.id}/referral-offer`, { reward: 150 }));
  const [asha, tara] = [await api.signIn('customer'), await api.signIn('customer')];
  expect(await accountOf(tara)).toMatchObject({ credit: [], gift_cards: [] });
  expect((await accountOf(salon.owner)).open_salons).toMatchObject([{ owed: 0 }]);

  await ok(tara.put('/api/user/referrer', { code: (await ok(asha.get('/api/user/referrals'))).code }));
  await settledVisit(salon, tara, '10:00', 'completed');
  const [usable, expired] = [await sellCard(salon, 2000), await sellCard(salon, 700)];
  for (const { code } of [usable, expired]) await ok(tara.post('/api/user/gift-cards', { code }));
  await api
    .db('gift_cards')
    .where('id', expired.id)
    .update({ expires_at: api.now - 1 });

  expect(await accountOf(tara)).toMatchObject({
    credit: [{ salon_name: 'Gulmohar', amount: 150 }],
    gift_cards: [{ salon_name: 'Gulmohar', code: usable.code, balance: 2000 }],
  });
  expect((await accountOf(asha)).gift_cards).toEqual([]);
  expect((await accountOf(salon.owner)).open_salons).toMatchObject([{ owed: 2000 + 150 + 150 }]);
});

test('an account names a deposit from when it is sent until it is returned', async () => {
  const salon = await openDepositSalon(api, 'upi', { name: 'Chameli' });
  const booking = await salon.reserve();
  const deposits = async () => (await accountOf(booking.customer)).deposits;
  expect(await deposits()).toEqual([]);

  const named = [{ salon_name: 'Chameli', amount: 200, code: (await booking.deposit()).code }];
  await ok(booking.claim());
  expect(await deposits()).toMatchObject(named);
  await ok(salon.answer({ received: true }));
  expect(await deposits()).toMatchObject(named);
  await booking.cancel();
  expect(await deposits()).toMatchObject(named);

  const refund = { kind: 'refund', method: 'upi', amount: 200 };
  await ok(salon.owner.post(`${booking.path}/payments`, refund, { 'Idempotency-Key': 'back' }));
  expect(await deposits()).toEqual([]);
});
