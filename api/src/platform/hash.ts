import { createHash, timingSafeEqual } from 'node:crypto';

/** SHA-256 in hexadecimal: how tokens are stored, and how two requests are known to be the same. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Compares two secrets in a time that tells nothing of either. */
export function isSame(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
}
