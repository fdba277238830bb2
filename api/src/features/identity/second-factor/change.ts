import { readCode } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { StartError } from '../../../platform/config/config';
import { conflict, invalid } from '../../../platform/http/refusals';
import { changeUser, endEverySession } from '../accounts/change-account';
import { tellOfChange } from '../accounts/security-notice';
import { findByName } from '../password/authenticate';
import type { UserRow } from '../user-row';
import { NOT_THE_CODE } from './check-code';
import { removeRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { APP_CODE, stepOfCode } from './totp';

/** The code shows that the app has the key. Returns the recovery codes. */
export async function turnOn(
  db: Knex,
  userId: number,
  app: { key: string; code: string },
  now: number,
): Promise<string[]> {
  const code = readCode(app.code);
  if (!APP_CODE.test(code)) throw invalid('code', 'A code from your app has 6 digits');
  const totp_step = stepOfCode(app.key, code, now);
  if (totp_step === null) throw invalid('code', NOT_THE_CODE);

  return changeUser(db, userId, async (trx, user) => {
    await tellOfChange(trx, user, user.totp_key ? 'second_factor_moved' : 'second_factor_on', now);
    await user.$query(trx).patch({ totp_key: app.key, totp_step, second_factor_at: now });
    await endEverySession(trx, user);
    return replaceRecoveryCodes(trx, user, now);
  });
}

async function removeSecondFactor(trx: Knex, user: UserRow): Promise<void> {
  await user.$query(trx).patch({ totp_key: null, totp_step: null, second_factor_at: null });
  await removeRecoveryCodes(trx, user);
}

export function turnOff(db: Knex, userId: number, now: number): Promise<void> {
  return changeUser(db, userId, async (trx, user) => {
    if (!user.totp_key) return;
    await removeSecondFactor(trx, user);
    await tellOfChange(trx, user, 'second_factor_off', now);
  });
}

export function renewCodes(db: Knex, userId: number, now: number): Promise<string[]> {
  return changeUser(db, userId, async (trx, user) => {
    if (!user.totp_key) throw conflict('no_second_factor', 'Turn on two-step verification first');
    await tellOfChange(trx, user, 'recovery_codes', now);
    return replaceRecoveryCodes(trx, user, now);
  });
}

/** For an operator, when the phone and the codes are lost. The phone may be signed in, so every session ends. */
export async function resetSecondFactor(db: Knex, name: string, now: number): Promise<string> {
  const found = await findByName(db, name);
  if (!found) throw new StartError(`No account has the username or address ${name}.`);
  return changeUser(db, found.id, async (trx, user) => {
    if (!user.totp_key) throw new StartError(`${user.username} has no second factor.`);
    await removeSecondFactor(trx, user);
    await endEverySession(trx, user);
    await tellOfChange(trx, user, 'second_factor_reset', now);
    return user.username;
  });
}
