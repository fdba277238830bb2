import {
  MINUTE_MS,
  requestPasswordReset,
  requestVerification,
  resetPassword,
  verifyEmail,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route } from '../../../platform/http/handle';
import { tooOften } from '../../../platform/http/refusals';
import { limitLinkGuesses, limitResetRequests } from '../../../platform/throttle/limits';
import { changeUser, signOutEverywhere } from '../accounts/change-account';
import { unlockLogins } from '../password/limit-logins';
import { hashPassword, refuseCommonPassword } from '../password/passwords';
import { UserRow } from '../user-row';
import { deadLink, findLink, mailLink } from './mailed-links';
import { UserTokenRow } from './user-token-row';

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
];
