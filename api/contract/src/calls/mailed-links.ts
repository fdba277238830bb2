import * as z from 'zod/mini';
import { password } from '../account-fields';
import { defineCall, ROLES } from '../call';
import { email } from '../contact-fields';
import { line } from '../fields';

const token = line('The link', { min: 1, max: 200 });

export const requestPasswordReset = defineCall({
  method: 'POST',
  path: '/api/password-reset',
  summary:
    'Mail a link to choose a new password. The answer is the same whether or not the address has an account',
  access: 'public',
  changes: [],
  body: z.object({ email }),
});

export const resetPassword = defineCall({
  method: 'PUT',
  path: '/api/password-reset',
  summary: "Set a password with a mailed link's token, and end all of the account's sessions",
  access: 'public',
  changes: ['user'],
  body: z.object({ token, password }),
});

export const requestVerification = defineCall({
  method: 'POST',
  path: '/api/user/verification',
  summary: "Mail a link that verifies the user's address, unless it is verified",
  access: ROLES,
  changes: [],
});

export const verifyEmail = defineCall({
  method: 'PUT',
  path: '/api/user/verification',
  summary: "Verify the user's address with a mailed link's token",
  access: ROLES,
  changes: ['account'],
  body: z.object({ token }),
});

/** The one-click address of RFC 8058. Mail programs post a form to it, which says nothing and is not read. */
export const unsubscribe = defineCall({
  method: 'POST',
  path: '/api/unsubscribe',
  summary: "Stop invitations to review, with an invitation's token",
  access: 'public',
  changes: ['account'],
  query: z.object({ token }),
  output: z.object({ unsubscribed: z.boolean() }),
});

export const openUnsubscribePage = defineCall({
  method: 'GET',
  path: unsubscribe.path,
  summary:
    'Go to the page that offers to stop invitations. It changes nothing, since mail scanners open links',
  access: 'public',
  reads: [],
  query: unsubscribe.query,
  redirects: true,
});
