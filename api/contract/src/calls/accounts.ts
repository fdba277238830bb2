import * as z from 'zod/mini';
import { name, oneTimeCode, password } from '../account-fields';
import { defineCall, ROLES } from '../call';
import { email, phone } from '../contact-fields';
import { clearable, line, oneOf, retryable } from '../fields';
import { LANGUAGES } from '../languages';
import { user } from '../records/user';

const SHORT_USERNAME = 'Username must be at least 3 characters';

export const getUser = defineCall({
  method: 'GET',
  path: '/api/user',
  summary: 'The signed-in user',
  access: ROLES,
  reads: ['user'],
  output: user,
});

export const login = defineCall({
  method: 'POST',
  path: '/api/login',
  summary: 'Sign in with a username or an e-mail address',
  access: 'public',
  changes: ['user'],
  body: z.object({
    username: line('Username', { min: 3, max: 254, tooShort: SHORT_USERNAME }),
    password,
    /** For an account with a second factor, which without it answers 401 `code_required`. */
    code: clearable(oneTimeCode),
  }),
  output: user,
});

export const register = defineCall({
  method: 'POST',
  path: '/api/register',
  headers: retryable,
  summary: 'Create an account and sign in',
  access: 'public',
  changes: ['user'],
  body: z.object({
    name,
    email,
    phone: clearable(phone),
    username: line('Username', { min: 3, max: 60, tooShort: SHORT_USERNAME }),
    password,
    role: z._default(oneOf('Role', ['customer', 'salon_owner']), 'customer'),
    language: z.optional(oneOf('Language', LANGUAGES)),
  }),
  output: user,
  creates: true,
  // A quick hash of a password must not be stored. A retry has it checked as a login does.
  retry: { ignores: ['password'] },
});

export const logout = defineCall({
  method: 'POST',
  path: '/api/logout',
  summary: 'End the session',
  access: 'public',
  changes: ['user'],
  output: z.object({ message: z.string() }),
});
