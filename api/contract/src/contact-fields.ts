import * as z from 'zod/mini';
import { asTyped, line } from './fields';
import { tidyLine } from './text';

const INVALID_EMAIL = 'Invalid email address';
const INVALID_WEBSITE = 'Website must be an http or https address';

export const email = asTyped<string, string>(
  (input) => (typeof input === 'string' ? tidyLine(input).toLowerCase() : input),
  z.email(INVALID_EMAIL).check(z.maxLength(254, INVALID_EMAIL)),
);

/** Any spelling passes here. The server, which holds the numbering plans, checks it and stores E.164. */
export const phone = line('Phone number', { min: 5, max: 40, tooShort: 'Phone number is required' });

function withScheme(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  const address = tidyLine(input);
  return /^[a-z][a-z\d+-]*:/i.test(address) ? address : `https://${address}`;
}

export const website = asTyped<string, string>(
  withScheme,
  z
    .url({ protocol: /^https?$/, hostname: z.regexes.domain, error: INVALID_WEBSITE })
    .check(z.maxLength(300, 'Website must be at most 300 characters')),
);
