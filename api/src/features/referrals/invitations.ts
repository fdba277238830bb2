import { readCode } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../platform/code';
import { conflict, notFound } from '../../platform/http/refusals';
import { UserRow } from '../identity';
import { VisitRow } from '../visits';

const CODE_LENGTH = 10;

/** All that the other side of a referral, or their salon, learns of a person. */
export function firstNameOf(name: string): string {
  return name.split(' ')[0] ?? name;
}

/** A code is made when it is first asked for. Of two requests at once, the first to store one wins. */
export async function referralCodeOf(db: Knex, user: UserRow): Promise<string> {
  if (user.referral_code) return user.referral_code;
  await UserRow.query(db)
    .patch({ referral_code: newCode(CODE_LENGTH) })
    .where({ id: user.id, referral_code: null });
  return referralCodeOf(db, await user.$query(db));
}

/** Links a new customer to whoever invited them. The caller holds the friend's lock. */
export async function acceptInvitation(trx: Knex, friend: UserRow, code: string): Promise<UserRow> {
  const referrer = await UserRow.query(trx).findOne({
    referral_code: readCode(code),
    closed_at: null,
    suspended_at: null,
  });
  if (!referrer) throw notFound('Invitation');
  if (referrer.id === friend.referred_by) return referrer;
  if (referrer.id === friend.id) throw conflict('own_link', 'This is your own link. Send it to a friend.');
  if (friend.referred_by) throw conflict('already_referred', 'You have already accepted an invitation');

  // The older account is always the referrer, so two people cannot refer each other.
  const hasVisited = await VisitRow.query(trx).findOne({ customer_id: friend.id, status: 'completed' });
  if (hasVisited || friend.id < referrer.id) {
    throw conflict('not_new', 'Invitations are for new customers only');
  }
  await friend.$query(trx).patch({ referred_by: referrer.id });
  return referrer;
}
