// Time-based codes (RFC 6238) as every authenticator app makes them: SHA-1, six digits, a step of 30 seconds.
import { PRODUCT_NAME } from '@nikhaar/contract';
import { Secret, TOTP } from 'otpauth';

export const APP_CODE = /^\d{6}$/;

/** A key of 160 bits in base 32, and the address that gives it to an app. */
export function newKey(username: string): { key: string; uri: string } {
  const secret = new Secret({ size: 20 });
  // In the address, a colon parts the site's name from the account's.
  const label = username.replaceAll(':', '');
  return { key: secret.base32, uri: new TOTP({ issuer: PRODUCT_NAME, label, secret }).toString() };
}

/** The step that a code belongs to, if it is this one or a neighbour, since clocks drift and people type slowly. */
export function stepOfCode(key: string, code: string, now: number): number | null {
  const shift = TOTP.validate({ secret: Secret.fromBase32(key), token: code, timestamp: now, window: 1 });
  return shift === null ? null : TOTP.counter({ timestamp: now }) + shift;
}
