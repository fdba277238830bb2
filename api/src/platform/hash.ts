import { createHash } from 'node:crypto';

/** SHA-256 in hexadecimal: how tokens are stored, and how two requests are known to be the same. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
