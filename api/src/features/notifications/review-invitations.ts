import { DAY_MS, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { translatorOf } from '../../platform/language';
import { OutboxRow } from '../../platform/outbox/outbox-row';
import type { Email } from '../../platform/outbox/payloads';
import { queueEmail } from '../../platform/outbox/queue';
import { issueToken, UserRow } from '../identity';
import type { VisitRow } from '../visits';
import { contactOf } from './recipient';

const KIND = 'review_invitation';
const UNSUBSCRIBE_LINK_MS = 365 * DAY_MS;

export async function inviteReview(trx: Knex, visit: VisitRow, now: number): Promise<void> {
  const { id, salon, customer_id: userId } = visit;
  if (!userId || salon.listing_status !== 'approved') return;
  const user = await UserRow.query(trx).findOne({ id: userId, wants_review_invitations: true });
  const { email } = await contactOf(trx, visit);
  const review = await trx('reviews').where('appointment_id', id).first('id');
  // An undo and a second completion set the alarm again.
  const earlier = await trx('outbox')
    .where({ appointment_id: id, kind: KIND })
    .whereNot('status', 'withdrawn')
    .first('id');
  if (!user || !email || review || earlier) return;

  const t = translatorOf(user.language);
  const content: Email = {
    language: t.language,
    subject: t('How was {salon}?', { salon: salon.name }),
    heading: t('How was your visit?'),
    paragraphs: [
      t('Thank you for visiting {salon}. A few words from you help others to choose.', { salon: salon.name }),
    ],
    button: { label: t('Write a Review'), path: paths.myReviews },
    unsubscribeToken: await issueToken(trx, user, 'unsubscribe', {
      now,
      expires_at: now + UNSUBSCRIBE_LINK_MS,
    }),
  };
  await queueEmail(trx, { kind: KIND, to: email, userId, visitId: id }, content, now);
}

/** Call it under the user's lock. */
export async function stopInvitations(trx: Knex, user: UserRow): Promise<void> {
  await user.$query(trx).patch({ wants_review_invitations: false });
  await OutboxRow.query(trx)
    .patch({ status: 'withdrawn' })
    .where({ user_id: user.id, kind: KIND })
    .whereIn('status', ['waiting', 'failed']);
}
