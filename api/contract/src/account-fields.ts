import * as z from 'zod/mini';
import { line } from './fields';

const SHORT_PASSWORD = 'Password must be at least 6 characters';

export const password = z
  .string(SHORT_PASSWORD)
  .check(z.minLength(6, SHORT_PASSWORD), z.maxLength(200, 'Password must be at most 200 characters'));

export const name = line('Name', { min: 2, max: 80, tooShort: 'Name must be at least 2 characters' });

/** Only the server knows whether it is needed: an account made through Google has no password. */
export const currentPassword = z.optional(
  z.string('Password must be text').check(z.maxLength(200, 'Password must be at most 200 characters')),
);

/** From an authenticator app, or a recovery code. Any spelling passes here, and the server reads it with `readCode`. */
export const oneTimeCode = line('Code', { min: 1, max: 40, tooShort: 'Please enter the code' });
