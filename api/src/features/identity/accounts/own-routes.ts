import { changePassword, setChannels, setLanguage, updateUser } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { chooseWhatsApp } from '../phone/numbers';
import { startSession } from '../sessions/session';
import { changeProfile, changeUser, confirmPassword, replacePassword } from './change-account';
import { presentSignedIn } from './present-signed-in';

export const ownAccountRoutes: Route[] = [
  handle(updateUser, async (scope) => presentSignedIn(scope, await changeProfile(scope, scope.body))),

  handle(setChannels, ({ db, user: { id }, body: { wants_whatsapp, ...others }, now }) =>
    changeUser(db, id, async (trx, user) => {
      if (wants_whatsapp !== undefined) await chooseWhatsApp(trx, user, wants_whatsapp, now);
      await user.$query(trx).patch(others);
    }),
  ),

  handle(setLanguage, async ({ db, user, body }) => {
    await user.$query(db).patch(body);
  }),

  handle(changePassword, async (scope) => {
    await confirmPassword(scope, scope.body.current_password);
    await replacePassword(scope.db, scope.user, scope.body.password, scope.now);
    // This browser gets a new session too, so that a copy of its cookie stops working.
    await startSession(scope, scope.user);
  }),
];
