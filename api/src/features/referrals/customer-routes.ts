import { acceptReferral, getMyReferrals, isoOf, type MyReferrals } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { limitCodeGuesses } from '../../platform/throttle/limits';
import { totalOf } from '../../platform/total-of';
import { UserRow } from '../identity';
import { CreditEntryRow, creditBySalon } from '../prepaid';
import { SalonRow } from '../salon';
import { acceptInvitation, firstNameOf, referralCodeOf } from './invitations';

const OFFERS_SHOWN = 12;

async function offersFor(db: Knex, user: UserRow): Promise<MyReferrals['offers']> {
  const salons = await SalonRow.query(db)
    .where('listing_status', 'approved')
    .where('referral_reward', '>', 0)
    .orderByRaw('id in (select salon_id from appointments where customer_id = ?) desc', [user.id])
    .orderBy('referral_reward', 'desc')
    .orderBy('id')
    .limit(OFFERS_SHOWN);
  return salons.map((salon) => ({
    salon_id: salon.id,
    salon_name: salon.name,
    amount: salon.referral_reward,
  }));
}

export const customerReferralRoutes: Route[] = [
  handle(getMyReferrals, async ({ db, user }) => {
    const entries = await CreditEntryRow.query(db).where('user_id', user.id);
    const friends = await UserRow.query(db)
      .where({ referred_by: user.id, closed_at: null })
      .orderBy('id', 'desc');
    const referrer =
      user.referred_by && (await UserRow.query(db).findOne({ id: user.referred_by, closed_at: null }));
    return {
      code: await referralCodeOf(db, user),
      invited_by: referrer ? firstNameOf(referrer.name) : null,
      friends: friends.map(({ id, name, created_at }) => ({
        name: firstNameOf(name),
        joined_at: isoOf(created_at),
        earned: totalOf(entries.filter((entry) => entry.friend_id === id)),
      })),
      credit: await creditBySalon(db, entries),
      offers: await offersFor(db, user),
    };
  }),

  handle(acceptReferral, async (scope) => {
    const { db, user, body } = scope;
    const referrer = await limitCodeGuesses(scope, () =>
      transact(db, { userId: user.id }, async (trx) =>
        acceptInvitation(trx, await user.$query(trx), body.code),
      ),
    );
    return { invited_by: firstNameOf(referrer.name) };
  }),
];
