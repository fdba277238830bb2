import * as z from 'zod';

const ADDRESS_RULE = 'must look like mysql://user:password@host:3306/database';
const PASSWORD_RULE =
  'must have each #, /, ? and % of its password percent-encoded (%23, %2F, %3F, %25), or leave the password to DATABASE_PASSWORD';
const SECONDS_RULE = 'must be a whole number of seconds from 1 to 999';

/** A bare #, / or ? ends the login early, and a bare % cannot be decoded. */
function hasWholePassword(address: string): boolean {
  try {
    const { username, password, pathname, search, hash } = new URL(address);
    decodeURIComponent(username + password);
    return !/@[^@]*\//.test(pathname + hash + (pathname ? '' : search));
  } catch {
    return !/^mysql:\/\/.*[#/?%].*@/.test(address);
  }
}

export const databaseAddress = z
  .string()
  .refine(hasWholePassword, PASSWORD_RULE)
  .pipe(z.url({ protocol: /^mysql$/, error: ADDRESS_RULE, abort: true }))
  .pipe(z.string().refine((url) => new URL(url).pathname.length > 1, ADDRESS_RULE));

export const waitSeconds = z
  .string()
  .regex(/^[1-9]\d{0,2}$/, SECONDS_RULE)
  .transform(Number);

export function withPassword(address: string, password: string | undefined): string {
  return password
    ? Object.assign(new URL(address), { password: encodeURIComponent(password) }).href
    : address;
}
