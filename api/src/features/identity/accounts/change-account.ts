import type { ParsedInput, updateUser } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../../../platform/db/dialect';
import { transact } from '../../../platform/db/transaction';
import { invalid } from '../../../platform/http/refusals';
import { phoneField } from '../../../platform/phone';
import { limitPasswordChecks, type UserScope } from '../../../platform/throttle/limits';
import { mailLink } from '../links/mailed-links';
import { hashPassword, isRightPassword, refuseCommonPassword } from '../password/passwords';
import { hasOnlyPhone, UNVERIFIED } from '../phone/numbers';
import { SessionRow } from '../sessions/session-row';
import { UserRow } from '../user-row';
import { emailTaken } from './create-user';
import { freeUsername } from './free-username';
import { tellOfChange } from './security-notice';

/** Passes for an account that has no password. A wrong one is a 400, since a 401 would mean signed out. */
export async function confirmPassword(scope: UserScope, typed: string | undefined): Promise<void> {
  const { password_hash } = scope.user;
  if (password_hash === null) return;
  if (!typed) throw invalid('current_password', 'Please enter your current password');
  await limitPasswordChecks(scope, async () => {
    if (!(await isRightPassword(typed, password_hash))) {
      throw invalid('current_password', 'That is not your current password');
    }
  });
}

/** Links that were e-mailed to the user stop working, except those that can only stop more e-mail. */
async function withdrawLinks(trx: Knex, user: UserRow): Promise<void> {
  await trx('user_tokens').delete().where('user_id', user.id).whereNot('purpose', 'unsubscribe');
}

/** Runs `change` under a user's lock, on their row as it is by then. */
export function changeUser<Result>(
  db: Knex,
  userId: number,
  change: (trx: Knex, user: UserRow) => Promise<Result>,
): Promise<Result> {
  return transact(db, { userId }, async (trx) =>
    change(trx, await UserRow.query(trx).findById(userId).throwIfNotFound()),
  );
}

export async function endEverySession(trx: Knex, user: UserRow): Promise<void> {
  await SessionRow.query(trx).delete().where('user_id', user.id);
}

/** Ends every session of the user and withdraws their links. */
export async function signOutEverywhere(trx: Knex, user: UserRow): Promise<void> {
  await endEverySession(trx, user);
  await withdrawLinks(trx, user);
}

export async function replacePassword(db: Knex, user: UserRow, password: string, now: number): Promise<void> {
  await refuseCommonPassword(password);
  const password_hash = await hashPassword(password);
  await transact(db, { userId: user.id }, async (trx) => {
    await user.$query(trx).patch({ password_hash });
    await tellOfChange(trx, user, 'password', now);
    await signOutEverywhere(trx, user);
  });
}

async function changeEmail(trx: Knex, user: UserRow, email: string, now: number): Promise<void> {
  await tellOfChange(trx, user, 'email', now);
  // Login takes either, so an address that was given up cannot stay behind as the username.
  const username = user.username_key.includes('@') ? await freeUsername(trx, email) : undefined;
  try {
    await user.$query(trx).patch({
      email,
      email_verified_at: null,
      ...(username && { username, username_key: username }),
    });
  } catch (error) {
    throw isDuplicate(error) ? emailTaken() : error;
  }
  await withdrawLinks(trx, user);
  await mailLink(trx, user, 'verify_email', now);
}

export async function changeProfile(
  scope: UserScope,
  { name = scope.user.name, email, ...body }: ParsedInput<typeof updateUser>['body'],
): Promise<UserRow> {
  const { db, user, now } = scope;
  const phone = phoneField(body.phone);
  if (email === null && user.email) throw invalid('email', 'Invalid email address');
  const newEmail = email === user.email ? null : email;
  if (newEmail) {
    if (user.password_hash === null && !hasOnlyPhone(user))
      throw invalid('email', 'Set a password before you change your email');
    await confirmPassword(scope, body.current_password);
  }

  return changeUser(db, user.id, async (trx, current) => {
    const dropsNumber =
      current.verified_phone !== null && phone !== undefined && phone !== current.verified_phone;
    if (dropsNumber && hasOnlyPhone(current))
      throw invalid('phone', 'You log in with this number. To change it, verify the new one');
    if (newEmail) await changeEmail(trx, current, newEmail, now);
    return current.$query(trx).patchAndFetch({ name, phone, ...(dropsNumber && UNVERIFIED) });
  });
}
