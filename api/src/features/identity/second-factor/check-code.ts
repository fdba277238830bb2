import { ApiError, readCode } from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import type { Scope } from '../../../platform/http/handle';
import { signedOut } from '../../../platform/http/refusals';
import { tellOfChange } from '../accounts/security-notice';
import { UserRow } from '../user-row';
import { limitSecondFactorGuesses } from './limit-guesses';
import { RECOVERY_CODE_LENGTH, spendRecoveryCode } from './recovery-codes';
import { APP_CODE, stepOfCode } from './totp';

export const NOT_THE_CODE =
  "That code is not right. Enter the one that your app shows now, and check your phone's clock";

function wrongCode(message: string): ApiError {
  return new ApiError(401, { code: 'wrong_code', message, errors: { code: message } });
}

/** One statement checks and records the step, so of two logins with one code only the first gets in. */
async function spendAppCode({ db, now }: Scope, id: number, key: string, code: string): Promise<void> {
  const step = stepOfCode(key, code, now);
  if (step === null) throw wrongCode(NOT_THE_CODE);
  const isFresh = await UserRow.query(db)
    .patch({ totp_step: step })
    .where({ id, totp_key: key })
    .where('totp_step', '<', step);
  if (!isFresh) throw wrongCode('That code has been used. Wait for your app to show the next one');
}

function recover({ db, now }: Scope, user: UserRow, code: string): Promise<void> {
  return transact(db, { userId: user.id }, async (trx) => {
    if (!(await spendRecoveryCode(trx, user, code)))
      throw wrongCode('That recovery code is not right, or has been used');
    await tellOfChange(trx, user, 'recovery_code_used', now);
  });
}

/** Passes for an account that has no second factor. Otherwise it uses up the code, from the app or for recovery. */
export async function checkSecondFactor(scope: Scope, user: UserRow, typed?: string | null): Promise<void> {
  const { id, totp_key } = user;
  if (totp_key === null) return;
  if (!typed) throw signedOut('Enter the code from your authenticator app', 'code_required');

  const code = readCode(typed);
  const isFromApp = APP_CODE.test(code);
  if (!isFromApp && code.length !== RECOVERY_CODE_LENGTH)
    throw wrongCode(
      `A code from your app has 6 digits, and a recovery code ${RECOVERY_CODE_LENGTH} letters and digits`,
    );
  await limitSecondFactorGuesses({ ...scope, user }, () =>
    isFromApp ? spendAppCode(scope, id, totp_key, code) : recover(scope, user, code),
  );
}
