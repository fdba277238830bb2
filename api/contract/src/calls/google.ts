import * as z from 'zod/mini';
import { oneTimeCode } from '../account-fields';
import { defineCall } from '../call';
import { line, oneOf } from '../fields';
import { user } from '../records/user';

export type GoogleFailure =
  'denied' | 'expired' | 'failed' | 'unverified' | 'email_taken' | 'suspended' | 'closed';

/** How a sign-in ended. It reaches `/auth` as the parameter `google`. */
export type GoogleOutcome = 'signed_in' | GoogleFailure;

export const startGoogleSignIn = defineCall({
  method: 'POST',
  path: '/api/auth/google',
  summary: 'Begin signing in with Google. The browser goes to the `url` of the answer',
  access: 'public',
  changes: [],
  body: z.object({
    /** The role of the account, should this sign-in create one. */
    role: z._default(oneOf('Role', ['customer', 'salon_owner']), 'customer'),
    redirect: z.optional(
      line('Redirect', { max: 2000 }).check(z.regex(/^\/(?![/\\])/, 'Redirect must be a path of this site')),
    ),
  }),
  output: z.object({ url: z.string() }),
});

export const finishGoogleSignIn = defineCall({
  method: 'GET',
  path: '/api/auth/google/callback',
  summary: 'Where Google sends the browser back. It leads on to /auth, with the outcome',
  access: 'public',
  changes: ['user'],
  redirects: true,
});

export const finishGoogleWithCode = defineCall({
  method: 'POST',
  path: '/api/auth/google/code',
  summary: 'Finish a Google sign-in to an account with a second factor',
  access: 'public',
  changes: ['user'],
  body: z.object({ code: oneTimeCode }),
  output: user,
});
