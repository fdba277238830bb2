import { randomBytes } from 'node:crypto';
import { MINUTE_MS, startGoogleSignIn } from '@nikhaar/contract';
import { hashOf } from '../../../platform/hash';
import { setPrivateCookie } from '../../../platform/http/cookies';
import type { Scope } from '../../../platform/http/handle';
import type { Secrets } from './provider';
import { GoogleSignInRow } from './sign-in-row';

/** Holds the PKCE verifier, so only the browser that began a sign-in can finish it. */
const COOKIE = 'nikhaar_google';
const REACH = { maxAge: 10 * MINUTE_MS, path: startGoogleSignIn.path };

/** What the visitor chose before leaving for Google. */
export interface Choices {
  role: GoogleSignInRow['role'];
  redirect?: string | null;
}

export type PendingSignIn = Secrets & Choices;

export function newSecrets(): Secrets {
  const random = (): string => randomBytes(32).toString('base64url');
  return { state: random(), nonce: random(), verifier: random() };
}

function idOf(state: string, verifier: string): string {
  return hashOf(`${state}.${verifier}`);
}

export async function savePending(scope: Scope, { state, verifier, ...rest }: PendingSignIn): Promise<void> {
  const { db, now } = scope;
  await GoogleSignInRow.query(db).delete().where('expires_at', '<=', now);
  await GoogleSignInRow.query(db).insert({
    ...rest,
    id: idOf(state, verifier),
    expires_at: now + REACH.maxAge,
  });
  setPrivateCookie(scope, COOKIE, verifier, REACH);
}

/** Uses up this browser's sign-in with that state. Of several requests at once, the one that deletes it wins. */
export async function takePending(scope: Scope, state: string | null): Promise<PendingSignIn | undefined> {
  const { ctx, db, now } = scope;
  const verifier = ctx.cookies.get(COOKIE);
  if (!state || !verifier) return undefined;

  const row = await GoogleSignInRow.query(db).findById(idOf(state, verifier)).where('expires_at', '>', now);
  if (!row || !(await row.$query(db).delete())) return undefined;
  setPrivateCookie(scope, COOKIE, null, REACH);
  return { state, verifier, nonce: row.nonce, role: row.role, redirect: row.redirect };
}
