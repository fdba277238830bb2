import { getReferralOffer, isoOf, listSalonReferrals, setReferralOffer } from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { handle, type Route } from '../../platform/http/handle';
import { CreditEntryRow } from '../prepaid';
import { changeSalon, salonFor } from '../salon';
import { firstNameOf } from './invitations';

export const ownerReferralRoutes: Route[] = [
  handle(getReferralOffer, async ({ db, user, params }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const totals = await db(CreditEntryRow.tableName)
      .select(db.raw('coalesce(sum(case when friend_id is not null then amount end), 0) as given'))
      .select(db.raw('coalesce(sum(amount), 0) as outstanding'))
      .where('salon_id', salon.id)
      .first();
    return { ...totals, reward: salon.referral_reward };
  }),

  handle(setReferralOffer, (scope) =>
    changeSalon(scope, scope.params.id, async (trx, salon) => {
      await salon.$query(trx).patch({ referral_reward: scope.body.reward });
      return scope.body;
    }),
  ),

  handle(listSalonReferrals, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const rewards = CreditEntryRow.query(db)
      .alias('entry')
      .select('entry.*', 'friend.name as friend_name', 'referrer.name as referrer_name')
      .join('users as friend', 'friend.id', 'entry.friend_id')
      .join('users as referrer', 'referrer.id', 'entry.user_id')
      .where('entry.salon_id', salon.id)
      .whereColumn('entry.user_id', '<>', 'entry.friend_id')
      .orderBy('entry.id', 'desc');
    return pageOf(rewards, query, (entry) => ({
      id: entry.id,
      created_at: isoOf(entry.created_at),
      appointment_id: entry.appointment_id,
      friend_name: entry.friend_name,
      referrer_first_name: firstNameOf(entry.referrer_name),
      reward: entry.amount,
    }));
  }),
];
