import { type Account, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { sumIn } from '../../platform/db/sums';
import { depositsHeldBy, openDepositsOf } from '../deposits';
import type { UserRow } from '../identity';
import { packagesOwed } from '../packages';
import { CreditEntryRow, cardsWithSalon, creditBySalon, presentCard } from '../prepaid';
import { openSalonsOf, upcomingVisitsOf } from './close-account';

type AtStake = Pick<Account, 'upcoming_visits' | 'open_salons' | 'credit' | 'gift_cards' | 'deposits'>;

async function owedBy(db: Knex, salon_id: number, now: number): Promise<number> {
  const onCards = await sumIn(db('gift_cards').where({ salon_id }).where('expires_at', '>=', now), 'balance');
  const credit = db(CreditEntryRow.tableName)
    .where({ salon_id })
    .whereIn('user_id', db('users').select('id').whereNull('closed_at'));
  const { owed } = await packagesOwed(db, salon_id, dayOf(now));
  return onCards + owed + (await depositsHeldBy(db, salon_id)) + (await sumIn(credit, 'amount'));
}

/** What closing an account would end, for the warning that comes first. */
export async function atStake(db: Knex, user: UserRow, now: number): Promise<AtStake> {
  const salons = await openSalonsOf(db, user);
  const cards = await cardsWithSalon(db).where('holder_id', user.id).orderBy('id');
  return {
    upcoming_visits: await upcomingVisitsOf(db, user, now).resultSize(),
    open_salons: await Promise.all(
      salons.map(async ({ id, name }) => ({ id, name, owed: await owedBy(db, id, now) })),
    ),
    credit: await creditBySalon(db, await CreditEntryRow.query(db).where('user_id', user.id)),
    deposits: await openDepositsOf(db, user.id),
    gift_cards: cards.map((card) => presentCard(card, now)).filter(({ status }) => status === 'active'),
  };
}
