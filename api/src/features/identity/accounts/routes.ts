import { type CallOutput, getUser, login, logout, register } from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { notAllowed, signedOut } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { limitByAddress } from '../../../platform/throttle/limits';
import { mailLink } from '../links/mailed-links';
import { authenticate } from '../password/authenticate';
import { limitLogins } from '../password/limit-logins';
import { checkSecondFactor } from '../second-factor/check-code';
import { endSession, startSession } from '../sessions/session';
import { UserRow } from '../user-row';
import { insertUser, prepareUser } from './create-user';
import { presentUser } from './present';
import { presentSignedIn } from './present-signed-in';

async function logIn(scope: HandlerInput<typeof login>): Promise<CallOutput<typeof login>> {
  const user = await limitLogins(scope, scope.body.username, async () => {
    const found = await authenticate(scope);
    if (!found) throw signedOut('Invalid username or password', 'wrong_credentials');
    return found;
  });
  if (user.suspended_at) throw notAllowed('This account is suspended. Please contact us.', 'suspended');
  await checkSecondFactor(scope, user, scope.body.code);
  await startSession(scope, user);
  return presentSignedIn(scope, user);
}

export const accountRoutes: Route[] = [
  handle(getUser, (scope) => presentSignedIn(scope, scope.user)),

  handle(register, async (scope) => {
    const { db, body, requestKey, now } = scope;
    await limitByAddress(scope, 'register');
    const columns = await prepareUser(body, now);
    const user = await transact(db, {}, (trx) => {
      async function add(): Promise<UserRow> {
        const added = await insertUser(trx, columns);
        await mailLink(trx, added, 'verify_email', now);
        return added;
      }
      return once(trx, requestKey, add, (id) => UserRow.query(trx).findById(id));
    });
    // Each hash has its own salt, so another one means that an earlier request made the account.
    if (user.password_hash !== columns.password_hash) return logIn(scope);
    await startSession(scope, user);
    return presentUser(user);
  }),

  handle(login, logIn),

  handle(logout, async (scope) => {
    await endSession(scope);
    return { message: 'You have been successfully logged out.' };
  }),
];
