import {
  changePassword,
  closeAccount,
  dayOf,
  downloadMyData,
  getAccount,
  PRODUCT_NAME,
  setChannels,
  updateUser,
} from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { jsonInTurns } from '../../http/json-in-turns';
import { endSession, startSession } from '../../http/session';
import { changeProfile, confirmPassword, replacePassword } from './change-account';
import { atStake } from './closing/at-stake';
import { closeDownAccount } from './closing/close-account';
import { personalData } from './personal-data';
import { presentUser } from './present';

export const ownAccountRoutes: Route[] = [
  handle(getAccount, async ({ db, user, now }) => ({
    ...presentUser(user),
    has_password: user.password_hash !== null,
    has_google: user.google_subject !== null,
    email_verified: user.email_verified_at !== null,
    wants_email: user.wants_email,
    wants_sms: user.wants_sms,
    wants_review_invitations: user.wants_review_invitations,
    ...(await atStake(db, user, now)),
  })),

  handle(updateUser, async (scope) => presentUser(await changeProfile(scope, scope.body))),

  handle(setChannels, async ({ db, user, body }) => {
    await user.$query(db).patch(body);
  }),

  handle(changePassword, async (scope) => {
    await confirmPassword(scope, scope.body.current_password);
    await replacePassword(scope.db, scope.user, scope.body.password, scope.now);
    // This browser gets a new session too, so that a copy of its cookie stops working.
    await startSession(scope, scope.user);
  }),

  handle(downloadMyData, async ({ db, user, now }) => ({
    name: `${PRODUCT_NAME.toLowerCase()}-data-${dayOf(now)}.json`,
    content: await jsonInTurns(await personalData(db, user, now), '  '),
  })),

  handle(closeAccount, async (scope) => {
    await confirmPassword(scope, scope.body.current_password);
    await closeDownAccount(scope.db, scope);
    await endSession(scope);
  }),
];
