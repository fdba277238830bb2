import {
  getSecondFactor,
  makeSecondFactorKey,
  renewRecoveryCodes,
  turnOffSecondFactor,
  turnOnSecondFactor,
} from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { conflict } from '../../../platform/http/refusals';
import { confirmPassword } from '../accounts/change-account';
import { startSession } from '../sessions/session';
import { renewCodes, turnOff, turnOn } from './change';
import { presentSecondFactor } from './present';
import { needsSecondFactor } from './required';
import { newKey } from './totp';

export const secondFactorRoutes: Route[] = [
  handle(getSecondFactor, async ({ db, config, user }) => ({
    ...(await presentSecondFactor(db, user)),
    required: needsSecondFactor(config, user),
  })),

  handle(makeSecondFactorKey, async ({ user }) => newKey(user.username)),

  handle(turnOnSecondFactor, async (scope) => {
    const { db, user, body, now } = scope;
    if (user.password_hash === null)
      throw conflict('no_password', 'Set a password before you turn on two-step verification');
    await confirmPassword(scope, body.current_password);
    const recovery_codes = await turnOn(db, user.id, body, now);
    await startSession(scope, user);
    return { recovery_codes };
  }),

  handle(turnOffSecondFactor, async (scope) => {
    if (needsSecondFactor(scope.config, scope.user))
      throw conflict('second_factor_required', 'This site requires two-step verification of admins');
    await confirmPassword(scope, scope.body.current_password);
    await turnOff(scope.db, scope.user.id, scope.now);
  }),

  handle(renewRecoveryCodes, async (scope) => {
    await confirmPassword(scope, scope.body.current_password);
    return { recovery_codes: await renewCodes(scope.db, scope.user.id, scope.now) };
  }),
];
