import { randomInt } from 'node:crypto';
import { westernDigits } from '@nikhaar/contract';

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five random bits a character. */
export function newCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code as it is stored, whatever its case, spacing and numerals, and with O read as 0 and I or L as 1. */
export function readCode(typed: string): string {
  return westernDigits(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

export function printedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
