import { expect, test } from 'vitest';
import { transact } from '../../platform/db/transaction';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { settledVisit } from '../../testing/settled-visits';
import { useTestApi } from '../../testing/test-api';
import { refundCredit, spendCredit } from '../prepaid/credit/credit';

const api = useTestApi();

const referralsOf = (person) => ok(person.get('/api/user/referrals'));
const accept = (person, code) => person.put('/api/user/referrer', { code });
const offer = ({ owner, id }, reward) => ok(owner.put(`/api/salons/${id}/referral-offer`, { reward }));

async function referral(reward = 150) {
  const salon = await openSalon(api);
  await offer(salon, reward);
  const referrer = await api.signIn('customer', { name: 'Asha Rao' });
  const friend = await api.signIn('customer', { name: 'Tara Bhatt' });
  const { code } = await referralsOf(referrer);
  await ok(accept(friend, code));

  const creditOf = async (person) =>
    (await referralsOf(person)).credit.find((each) => each.salon_id === salon.id)?.amount ?? 0;
  const underLock = (work) => transact(api.db, { salonId: salon.id }, work);
  return {
    salon,
    referrer,
    friend,
    code,
    credits: () => Promise.all([referrer, friend].map(creditOf)),
    visit: (time) => settledVisit(salon, friend, time, 'completed'),
    undo: ({ id }) => ok(salon.owner.post(`/api/appointments/${id}/undo`)),
    spend: (visit, amount) => underLock((trx) => spendCredit(trx, visit, { amount }, api.now)),
    refund: (visit) => underLock((trx) => refundCredit(trx, visit, api.now)),
  };
}

test("a friend's first completed visit credits both sides, once", async () => {
  const { salon, referrer, friend, credits, visit } = await referral();
  await settledVisit(salon, friend, '10:00', 'cancelled');
  expect(await credits()).toEqual([0, 0]);

  const first = await visit('11:00');
  await visit('12:00');
  expect(await credits()).toEqual([150, 150]);
  expect((await referralsOf(referrer)).friends).toMatchObject([{ name: 'Tara', earned: 150 }]);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/referrals`))).toMatchObject([
    { appointment_id: first.id, friend_name: 'Tara Bhatt', referrer_first_name: 'Asha', reward: 150 },
  ]);
});

test('each salon gives its own reward', async () => {
  const { friend, visit } = await referral();
  const other = await openSalon(api, { name: 'Other Salon' });
  await offer(other, 40);
  await visit('10:00');
  await settledVisit(other, friend, '12:00', 'completed');
  expect((await referralsOf(friend)).credit.map(({ amount }) => amount)).toEqual([150, 40]);
});

test('an offer that starts after the first visit rewards nothing', async () => {
  const { salon, credits, visit } = await referral(0);
  await visit('10:00');
  await offer(salon, 150);
  await visit('11:00');
  expect(await credits()).toEqual([0, 0]);
});

test('undoing the completion takes the reward back, and the real first visit earns it', async () => {
  const { credits, visit, undo } = await referral();
  await undo(await visit('10:00'));
  expect(await credits()).toEqual([0, 0]);
  await visit('11:00');
  expect(await credits()).toEqual([150, 150]);
});

test('the reward stays for as long as any completed visit does', async () => {
  const { credits, visit, undo } = await referral();
  const [first, second] = [await visit('10:00'), await visit('11:00')];
  await undo(first);
  expect(await credits()).toEqual([150, 150]);
  await undo(second);
  expect(await credits()).toEqual([0, 0]);
});

test('a reward that is partly spent survives an undo, and is not given again', async () => {
  const { salon, referrer, credits, visit, undo, spend } = await referral();
  const first = await visit('10:00');
  await spend(await ok(salon.book(referrer, '15:00')), 100);
  await undo(first);
  await visit('11:00');
  expect(await credits()).toEqual([50, 150]);
});

test('simultaneous spending stops at zero, and a refund puts it back once', async () => {
  const { salon, referrer, credits, visit, spend, refund } = await referral();
  await visit('10:00');
  const next = await ok(salon.book(referrer, '15:00'));
  await Promise.allSettled(Array.from({ length: 20 }, () => spend(next, 60)));
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/referral-offer`))).toEqual({
    reward: 150,
    given: 300,
    outstanding: 180,
  });

  await Promise.all([refund(next), refund(next)]);
  expect(await credits()).toEqual([150, 150]);
});

test("an invitation is accepted once, by a new customer, and never from one's own link", async () => {
  const { salon, referrer, friend, code } = await referral();
  const regular = await api.signIn('customer');
  await settledVisit(salon, regular, '10:00', 'completed');
  const refusal = async (person, typed) => (await accept(person, typed)).body.code;

  expect((await accept(friend, code.toLowerCase())).body).toEqual({ invited_by: 'Asha' });
  expect(await refusal(referrer, code)).toBe('own_link');
  expect(await refusal(referrer, (await referralsOf(friend)).code)).toBe('not_new');
  expect(await refusal(regular, code)).toBe('not_new');
  expect(await refusal(friend, (await referralsOf(regular)).code)).toBe('already_referred');
  expect(await refusal(regular, 'no-such-code')).toBe('not_found');
});
