// A sign-in that Google has passed, for an account that asks for a code too. It is no session until then.
import { ApiError, finishGoogleWithCode, MINUTE_MS } from '@nikhaar/contract';
import { setPrivateCookie } from '../../../platform/http/cookies';
import type { Scope } from '../../../platform/http/handle';
import { findLink, issueToken } from '../links/mailed-links';
import { checkSecondFactor } from '../second-factor/check-code';
import { UserRow } from '../user-row';

const COOKIE = 'nikhaar_code_step';
const REACH = { maxAge: 10 * MINUTE_MS, path: finishGoogleWithCode.path };

function expired(): ApiError {
  return new ApiError(404, {
    code: 'sign_in_expired',
    message: 'That sign-in has expired. Please start again.',
  });
}

/** It is kept as a mailed link is, so whatever withdraws those ends it too. */
export async function awaitCode(scope: Scope, user: UserRow): Promise<void> {
  const { db, now } = scope;
  const token = await issueToken(db, user, 'code_step', { now, expires_at: now + REACH.maxAge });
  setPrivateCookie(scope, COOKIE, token, REACH);
}

/** The user whose sign-in waits in this browser, once the code is right. */
export async function passCodeStep(scope: Scope, code: string): Promise<UserRow> {
  const { ctx, db, now } = scope;
  const step = await findLink(db, ctx.cookies.get(COOKIE) ?? '', 'code_step', now);
  if (!step) throw expired();
  const user = await UserRow.query(db).findById(step.user_id).throwIfNotFound();
  await checkSecondFactor(scope, user, code);
  if (!(await step.$query(db).delete())) throw expired();
  setPrivateCookie(scope, COOKIE, null, REACH);
  return user;
}
