import {
  ApiError,
  MINUTE_MS,
  openUnsubscribePage,
  requestPasswordReset,
  requestVerification,
  resetPassword,
  unsubscribe,
  verifyEmail,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { UserRow } from '../../../db/models/user';
import { UserTokenRow } from '../../../db/models/user-token';
import { handle, type Route } from '../../../http/handle';
import { tooOften } from '../../../http/refusals';
import { limitLinkGuesses, limitResetRequests } from '../../../throttle/limits';
import { unlockLogins } from '../../../throttle/logins';
import { unsubscribePage } from '../../messages/outbox/render-email';
import { stopInvitations } from '../../messages/review-invitations';
import { changeUser, signOutEverywhere } from '../change-account';
import { hashPassword, refuseCommonPassword } from '../passwords';
import { findLink, mailLink } from './mailed-links';

function deadLink(message: string): ApiError {
  return new ApiError(400, { code: 'dead_link', message });
}

async function resetLink(db: Knex, token: string, now: number): Promise<UserTokenRow> {
  const link = await findLink(db, token, 'password_reset', now);
  if (!link) throw deadLink('This link has expired or has been used. Please ask for a new one.');
  return link;
}

export const mailedLinkRoutes: Route[] = [
  handle(requestPasswordReset, async (scope) => {
    const { db, body, now } = scope;
    await limitResetRequests(scope, body.email);
    const found = await UserRow.query(db).findOne({ email: body.email, suspended_at: null, closed_at: null });
    if (found) await changeUser(db, found.id, (trx, user) => mailLink(trx, user, 'password_reset', now));
  }),

  handle(resetPassword, async (scope) => {
    const { db, body, now } = scope;
    const { user_id } = await limitLinkGuesses(scope, () => resetLink(db, body.token, now));
    await refuseCommonPassword(body.password);
    const password_hash = await hashPassword(body.password);

    await changeUser(db, user_id, async (trx, user) => {
      await resetLink(trx, body.token, now);
      // Whoever put an unverified address on the account may be a stranger, and must not get back in by Google.
      const claim = user.email_verified_at === null && { email_verified_at: now, google_subject: null };
      await user.$query(trx).patch({ password_hash, ...claim });
      await signOutEverywhere(trx, user);
      await unlockLogins({ ...scope, db: trx }, user);
    });
  }),

  handle(requestVerification, ({ db, now, ...scope }) =>
    changeUser(db, scope.user.id, async (trx, user) => {
      if (user.email_verified_at !== null || (await mailLink(trx, user, 'verify_email', now))) return;
      const message =
        'We have sent several links already. Please look in your spam folder, or try again in an hour.';
      throw tooOften('too_many', message, 60 * MINUTE_MS);
    }),
  ),

  // It needs the account's session, so that a click cannot vouch for an account that a stranger made.
  handle(verifyEmail, ({ db, body, now, ...scope }) =>
    changeUser(db, scope.user.id, async (trx, user) => {
      if (user.email_verified_at !== null) return;
      const link = await findLink(trx, body.token, 'verify_email', now);
      if (link?.user_id !== user.id) {
        throw deadLink('This link has expired, or was sent for another account or address.');
      }
      await user.$query(trx).patch({ email_verified_at: now });
      await UserTokenRow.query(trx).delete().where({ user_id: user.id, purpose: 'verify_email' });
    }),
  ),

  // It is not throttled by address, since a few machines of a mail provider call it for all its users.
  handle(unsubscribe, async ({ db, query, now }) => {
    const link = await findLink(db, query.token, 'unsubscribe', now);
    if (!link)
      throw deadLink("This link no longer works. You can turn invitations off in your account's settings.");
    await changeUser(db, link.user_id, stopInvitations);
    return { unsubscribed: true };
  }),

  handle(openUnsubscribePage, async ({ query }) => unsubscribePage(query.token)),
];
