import { getUser, login, logout, register } from '@nikhaar/contract';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { notAllowed, signedOut } from '../../http/refusals';
import { endSession, startSession } from '../../http/session';
import { limitByAddress } from '../../throttle/limits';
import { limitLogins } from '../../throttle/logins';
import { authenticate } from './authenticate';
import { createUser } from './create-user';
import { mailLink } from './links/mailed-links';
import { presentUser } from './present';

export const accountRoutes: Route[] = [
  handle(getUser, async ({ user }) => presentUser(user)),

  handle(register, async (scope) => {
    await limitByAddress(scope, 'register');
    const user = await createUser(scope.db, scope.body, scope.now);
    await transact(scope.db, { userId: user.id }, (trx) => mailLink(trx, user, 'verify_email', scope.now));
    await startSession(scope, user);
    return presentUser(user);
  }),

  handle(login, async (scope) => {
    const user = await limitLogins(scope, scope.body.username, async () => {
      const found = await authenticate(scope.db, scope.body);
      if (!found) throw signedOut('Invalid username or password', 'wrong_credentials');
      return found;
    });
    if (user.suspended_at) throw notAllowed('This account is suspended. Please contact us.', 'suspended');
    await startSession(scope, user);
    return presentUser(user);
  }),

  handle(logout, async (scope) => {
    await endSession(scope);
    return { message: 'You have been successfully logged out.' };
  }),
];
