import * as z from 'zod/mini';
import { currentPassword, oneTimeCode } from '../account-fields';
import { defineCall, ROLES } from '../call';

const NOT_A_KEY = 'The key must be one that this site made';

const secondFactor = z.object({
  /** Null while the account has none. */
  turned_on_at: z.nullable(z.string()),
  recovery_codes_left: z.int(),
  /** Whether the site requires it of this account. */
  required: z.boolean(),
});
export type SecondFactor = z.output<typeof secondFactor>;

/** They are shown this once. Only their hashes are kept. */
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });
const confirmation = z.object({ current_password: currentPassword });

export const getSecondFactor = defineCall({
  method: 'GET',
  path: '/api/user/second-factor',
  summary: 'Whether the account asks for a code after its password',
  access: ROLES,
  reads: ['account'],
  output: secondFactor,
});

export const makeSecondFactorKey = defineCall({
  method: 'POST',
  path: '/api/user/second-factor/key',
  summary: 'A new key for an authenticator app, to type and as the address for a QR code. Nothing is stored',
  access: ROLES,
  changes: [],
  output: z.object({ key: z.string(), uri: z.string() }),
});

export const turnOnSecondFactor = defineCall({
  method: 'PUT',
  path: '/api/user/second-factor',
  summary: "Turn the second factor on, or move it to another app, and end the user's other sessions",
  access: ROLES,
  // Not `user`: that would lift the shell's gate while it still shows the recovery codes.
  changes: ['account'],
  body: z.extend(confirmation, {
    key: z.string(NOT_A_KEY).check(z.regex(/^[A-Z2-7]{32}$/, NOT_A_KEY)),
    code: oneTimeCode,
  }),
  output: recoveryCodes,
});

export const turnOffSecondFactor = defineCall({
  method: 'POST',
  path: '/api/user/second-factor/off',
  summary: 'Turn the second factor off',
  access: ROLES,
  changes: ['account'],
  body: confirmation,
});

export const renewRecoveryCodes = defineCall({
  method: 'POST',
  path: '/api/user/recovery-codes',
  summary: 'Replace the recovery codes',
  access: ROLES,
  changes: ['account'],
  body: confirmation,
  output: recoveryCodes,
});
