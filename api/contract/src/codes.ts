import { westernDigits } from './text';

/** A gift card, referral or sign-in code as it is stored, whatever its case, spacing and numerals, and with O read as 0 and I or L as 1. */
export function readCode(typed: string): string {
  return westernDigits(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}
