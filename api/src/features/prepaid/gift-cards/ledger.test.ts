import { isApiError } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transact } from '../../../platform/db/transaction';
import { ok } from '../../../testing/caller';
import { grantPremium, sellCard } from '../../../testing/gift-cards';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';
import { redeemGiftCard, returnToGiftCard } from './ledger';

const api = useTestApi({ RATE_LIMITS: 'off' });

async function counter(times = ['10:00']) {
  const salon = await openSalon(api);
  await grantPremium(api, salon);
  const visits = [];
  for (const time of times) visits.push(await ok(salon.book(await api.signIn('customer'), time)));
  return { salon, visits, read: ({ id }) => ok(salon.owner.get(`/api/gift-cards/${id}`)) };
}

const sourceOf = ({ id, salon_id }) => ({ salon_id, appointment_id: id, sale_id: null });

/** Takes no lock, so that only the ledger's own guard protects the balance. */
function redeem(visit, { code }, amount) {
  return transact(api.db, {}, (trx) => redeemGiftCard(trx, sourceOf(visit), { code, amount }, api.now)).then(
    () => 'redeemed',
    (error) => (isApiError(error) ? error.code : Promise.reject(error)),
  );
}

test('twenty simultaneous redemptions never overdraw a card', async () => {
  const { salon, visits, read } = await counter();
  // The first round also opens the pool's connections, which a real race needs.
  for (let round = 0; round < 3; round++) {
    const card = await sellCard(salon, 1000);
    const outcomes = await Promise.all(Array.from({ length: 20 }, () => redeem(visits[0], card, 300)));

    expect(outcomes.toSorted()).toEqual([...Array(17).fill('gift_card_short'), ...Array(3).fill('redeemed')]);
    expect((await read(card)).ledger.map((entry) => entry.balance)).toEqual([1000, 700, 400, 100]);
    expect((await read(card)).balance).toBe(100);
  }
});

test('a card is redeemed only at its salon, after Premium lapses, and until it expires', async () => {
  const [here, elsewhere] = [await counter(), await counter()];
  const card = await sellCard(here.salon, 1000, { months: 3 });

  expect(await redeem(elsewhere.visits[0], card, 100)).toBe('unknown_gift_card');
  api.setTime('2030-04-07', '23:59');
  expect(await redeem(here.visits[0], card, 100)).toBe('redeemed');
  api.setTime('2030-04-08', '00:00');
  expect(await redeem(here.visits[0], card, 100)).toBe('gift_card_expired');
});

test('after any redemptions and refunds, every balance equals its ledger', async () => {
  const { salon, visits, read } = await counter(['10:00', '11:00', '12:00']);
  const step = fc.record({
    isRefund: fc.nat(3).map((roll) => roll === 0),
    visit: fc.nat(2),
    card: fc.nat(1),
    amount: fc.integer({ min: 1, max: 12 }).map((fifties) => fifties * 50),
  });

  const holds = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 25 }), async (steps) => {
    const cards = [await sellCard(salon, 500), await sellCard(salon, 1200)];
    let taken = [];
    const left = (card) =>
      taken.reduce((sum, each) => sum - (each.card === card ? each.amount : 0), cards[card].amount);

    for (const { isRefund, visit, card, amount } of steps) {
      if (isRefund) {
        for (const each of taken.filter((one) => one.visit === visit)) {
          const back = { gift_card_id: cards[each.card].id, amount: each.amount };
          await transact(api.db, { salonId: salon.id }, (trx) =>
            returnToGiftCard(trx, sourceOf(visits[visit]), back, api.now),
          );
        }
        taken = taken.filter((each) => each.visit !== visit);
      } else {
        const fits = amount <= left(card);
        expect(await redeem(visits[visit], cards[card], amount)).toBe(fits ? 'redeemed' : 'gift_card_short');
        if (fits) taken.push({ visit, card, amount });
      }
    }
    for (const [index, card] of cards.entries()) {
      const { balance, ledger } = await read(card);
      expect([balance, ledger.at(-1).balance]).toEqual([left(index), left(index)]);
      expect(Math.min(...ledger.map((entry) => entry.balance))).toBeGreaterThanOrEqual(0);
    }
  });
  await fc.assert(holds, { seed: 7, numRuns: 20, endOnFailure: true });
});
