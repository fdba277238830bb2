import { randomInt } from 'node:crypto';

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five random bits a character. */
export function newCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function printedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
