import { closeAccount, dayOf, downloadMyData, getAccount, PRODUCT_NAME } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { jsonInTurns } from '../../platform/http/json-in-turns';
import { confirmPassword, endSession, presentUser } from '../identity';
import { mayWhatsApp } from '../notifications';
import { atStake } from './at-stake';
import { closeDownAccount } from './close-account';
import { personalData } from './export-account';

export const closingRoutes: Route[] = [
  handle(getAccount, async ({ db, user, now }) => ({
    ...presentUser(user),
    has_password: user.password_hash !== null,
    has_google: user.google_subject !== null,
    email_verified: user.email_verified_at !== null,
    wants_email: user.wants_email,
    wants_sms: user.wants_sms,
    wants_whatsapp: await mayWhatsApp(db, user),
    wants_review_invitations: user.wants_review_invitations,
    ...(await atStake(db, user, now)),
  })),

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
