import * as z from 'zod/mini';
import { currentPassword, name, oneTimeCode } from '../account-fields';
import { defineCall } from '../call';
import { phone } from '../contact-fields';
import { asTyped, clearable, flag, oneOf } from '../fields';
import { LANGUAGES } from '../languages';
import { user } from '../records/user';
import { westernDigits } from '../text';

export const RESEND_SECONDS = 30;

const SIX_DIGITS = 'Enter the 6 digits of the code';
const code = asTyped<string, string>(
  (typed) => (typeof typed === 'string' ? westernDigits(typed).replace(/[\s-]/g, '') : typed),
  z.string(SIX_DIGITS).check(z.regex(/^\d{6}$/, SIX_DIGITS)),
);
const language = z.optional(oneOf('Language', LANGUAGES));
const wants_whatsapp = z.optional(flag('WhatsApp'));

export const sendPhoneCode = defineCall({
  method: 'POST',
  path: '/api/auth/phone',
  summary: 'Send a code to an Indian mobile number, whether or not it has an account',
  access: 'public',
  changes: ['admin'],
  /** `via` is a wish. The code goes by SMS where it can, and otherwise by WhatsApp. */
  body: z.object({ phone, language, via: z.optional(oneOf('Channel', ['sms', 'whatsapp'])) }),
});

export const signInByPhone = defineCall({
  method: 'PUT',
  path: '/api/auth/phone',
  summary: 'Sign in with the code. A new number also needs a name, and makes a customer',
  access: 'public',
  changes: ['user'],
  body: z.object({
    phone,
    code,
    name: clearable(name),
    /** For an account with a second factor, which without it answers 401 `code_required`. */
    second_factor_code: clearable(oneTimeCode),
    language,
    wants_whatsapp,
  }),
  output: user,
});

export const verifyPhone = defineCall({
  method: 'PUT',
  path: '/api/user/phone',
  summary: "Make a number the user's own, with its code and their password",
  access: ['customer'],
  changes: ['user', 'account', 'visits', 'clients'],
  body: z.object({ phone, code, current_password: currentPassword }),
  output: user,
});

export const getDemoCode = defineCall({
  method: 'GET',
  path: '/api/auth/phone/demo-code',
  summary: 'The code that a demo would have sent to a number. Any other site answers 404',
  access: 'public',
  reads: ['admin'],
  query: z.object({ number: phone }),
  output: z.object({ code: z.string() }),
});
